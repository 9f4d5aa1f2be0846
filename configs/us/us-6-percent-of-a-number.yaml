# A percent of a number
title: Percent of a number
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.3]
sections:
  - {puzzle: percent, task: of}
