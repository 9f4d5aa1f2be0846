# The greater of two small numbers
title: Which is greater?
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.C.7]
sections:
  - {puzzle: compare, task: greater, max: 10}
