# Find the mistakes in column addition and subtraction
title: ひっさんの まちがいさがし
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: [add, subtract]
    carries: some
