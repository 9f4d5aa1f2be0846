# Adding with pictures
title: Add with pictures
language: en
paper: letter
country: us
grade: k
strand: arithmetic
standards: [K.OA.A.1]
sections:
  - puzzle: count
    task: add
    operation: "+"
