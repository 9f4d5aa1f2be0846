# Adding and subtracting, with an answer bank
title: Add, subtract and check
language: en
paper: a4
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, count: 12, answer_bank: true}
