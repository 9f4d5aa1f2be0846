# Adding and subtracting within 100
title: Plus und minus bis 100
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 100
