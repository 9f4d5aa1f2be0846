# Pyramids at three levels with the same answers
title: Number pyramids
language: en
paper: letter
country: us
grade: 2
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - puzzle: pyramid
    rows: 4
    max: 100
