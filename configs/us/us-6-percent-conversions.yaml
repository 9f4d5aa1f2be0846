# Fractions, decimals and percents
title: Fractions, decimals and percents
language: en
paper: letter
country: us
grade: 6
strand: fractions
sections:
  - {puzzle: percent, task: convert}
