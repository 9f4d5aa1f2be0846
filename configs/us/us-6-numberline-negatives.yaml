# Placing signed numbers on a line
title: Positive and negative numbers
language: en
paper: letter
country: us
grade: 6
strand: number
standards: [6.NS.C.6]
sections:
  - {puzzle: numberline, task: mark, numbers: negatives}
