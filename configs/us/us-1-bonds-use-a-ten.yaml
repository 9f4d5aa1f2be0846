# Adding and subtracting through ten
title: Use a ten
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.C.6]
sections:
  - {puzzle: bonds, task: bridge}
