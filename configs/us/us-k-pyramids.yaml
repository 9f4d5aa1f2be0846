# Number pyramids to 10
title: Number pyramids
language: en
paper: letter
country: us
grade: k
strand: puzzles
sections:
  - puzzle: pyramid
    rows: 2
    max: 10
    count: 12
