# Adding and subtracting within 20
title: Plus und minus bis 20
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 20
