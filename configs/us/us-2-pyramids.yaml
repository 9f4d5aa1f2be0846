# Number pyramids to 100
title: Number pyramids
language: en
paper: letter
country: us
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {easy: 3, medium: 3}
    rows: 4
    max: 100
