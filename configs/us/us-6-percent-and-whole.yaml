# Finding the percent or the whole
title: Find the percent or the whole
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.3]
sections:
  - {puzzle: percent, task: rate}
  - {puzzle: percent, task: whole}
