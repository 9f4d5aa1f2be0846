# Writing ratios from pictures
title: Writing ratios
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.1]
sections:
  - {puzzle: ratio, task: write}
