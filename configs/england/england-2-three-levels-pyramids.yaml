# Number pyramids at three levels, with the same answers
title: Number pyramids
language: en
paper: a4
country: england
grade: 2
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: pyramid, rows: 4, max: 100, count: 6}
