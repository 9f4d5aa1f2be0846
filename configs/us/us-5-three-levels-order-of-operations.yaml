# Order of operations at three levels with the same answers
title: Order of operations
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
levels: [easy, medium, hard]
same_answers: true
sections:
  - puzzle: expression
    task: evaluate
    count: 8
