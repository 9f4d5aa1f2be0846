# Magic squares at three levels with the same answers
title: Magic squares
language: en
paper: letter
country: us
grade: 4
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - puzzle: magic
    count: 6
