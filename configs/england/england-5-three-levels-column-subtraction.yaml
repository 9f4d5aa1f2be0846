# Column subtraction at three levels, with the same answers
title: Column subtraction
language: en
paper: a4
country: england
grade: 5
strand: arithmetic
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: drill, operation: subtract, form: column, left: 1000-9999, right: 1000-9999, count: 12}
