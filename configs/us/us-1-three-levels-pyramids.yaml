# Pyramids at three levels with the same answers
title: Number pyramids
language: en
paper: letter
country: us
grade: 1
strand: puzzles
levels: [starter, easy, medium]
same_answers: true
sections:
  - puzzle: pyramid
    rows: 3
    max: 20
