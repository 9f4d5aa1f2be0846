# Number pyramids with integers
title: Integer pyramids
language: en
paper: letter
country: us
grade: 6
strand: puzzles
sections:
  - puzzle: pyramid
    negatives: true
    rows: 4
    max: 30
    mix: {easy: 50%, medium: 50%}
