# Comparing fractions
title: Comparing fractions
language: en
paper: a4
country: england
grade: 3
strand: fractions
sections:
  - {puzzle: compare, numbers: fractions, mix: {starter: 20%, easy: 50%, medium: 30%}}
