# Writing ratios from pictures
title: Using the ratio symbol
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: write}
