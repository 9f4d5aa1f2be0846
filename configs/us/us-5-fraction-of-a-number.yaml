# Fractions of whole numbers
title: Fractions of a number
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NF.B.4]
sections:
  - {puzzle: fraction, task: of}
