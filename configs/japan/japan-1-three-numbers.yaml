# Adding and subtracting three numbers
title: 3つの かずの けいさん
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    terms: 3
    max: 10
