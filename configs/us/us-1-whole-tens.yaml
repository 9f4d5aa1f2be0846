# Adding and subtracting whole tens
title: Add and subtract tens
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.NBT.C.6]
sections:
  - {puzzle: drill, operation: [add, subtract], multiple_of: 10, max: 90}
