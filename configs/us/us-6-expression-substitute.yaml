# Evaluating expressions with letters
title: Evaluating expressions
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.A.2]
sections:
  - {puzzle: expression, task: substitute, times_sign: false}
