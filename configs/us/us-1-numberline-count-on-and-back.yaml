# Adding and subtracting by counting on a line
title: Count on, count back
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.C.5]
sections:
  - {puzzle: numberline, task: jump}
