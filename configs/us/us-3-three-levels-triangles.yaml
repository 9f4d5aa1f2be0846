# Triangles at three levels with the same answers
title: Number triangles
language: en
paper: letter
country: us
grade: 3
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - puzzle: triangle
    max: 100
