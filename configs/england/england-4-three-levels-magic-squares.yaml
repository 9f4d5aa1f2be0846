# Magic squares at three levels, with the same answers
title: Magic squares
language: en
paper: a4
country: england
grade: 4
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: magic, max: 99, count: 8}
