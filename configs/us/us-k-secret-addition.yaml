# A secret message from sums
title: Secret message
language: en
paper: letter
country: us
grade: k
strand: arithmetic
sections:
  - puzzle: drill
    operation: add
    max: 10
    secret: GOOD JOB
    count: 8
