# Numerical expressions for words
title: From words to expressions
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
standards: [5.OA.A.2]
sections:
  - {puzzle: expression, task: words, level: easy}
