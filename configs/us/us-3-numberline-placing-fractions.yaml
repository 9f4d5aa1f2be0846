# Placing fractions on a line
title: Where is the fraction?
language: en
paper: letter
country: us
grade: 3
strand: fractions
standards: [3.NF.A.2]
sections:
  - {puzzle: numberline, task: mark, numbers: fractions}
