# A missing number on either side
title: Make both sides equal
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.D.8]
sections:
  - {puzzle: expression, task: balance}
