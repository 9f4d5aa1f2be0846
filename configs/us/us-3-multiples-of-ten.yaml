# One digit times whole tens
title: Multiply by multiples of 10
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.NBT.A.3]
sections:
  - {puzzle: drill, operation: multiply, multiple_of: 10}
