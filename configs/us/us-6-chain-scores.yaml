# Chain scores: multiplying and dividing with a remainder
title: Chain scores
language: en
paper: letter
country: us
grade: 6
strand: puzzles
sections:
  - puzzle: chain
    mix: {easy: 1, medium: 2}
