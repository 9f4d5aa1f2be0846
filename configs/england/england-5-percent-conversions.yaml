# Percentages as hundredths and decimals
title: Fractions, decimals and percentages
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: convert, mix: {starter: 20%, easy: 40%, medium: 40%}}
