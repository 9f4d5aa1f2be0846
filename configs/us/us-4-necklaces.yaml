# Number necklaces
title: Number necklaces
language: en
paper: letter
country: us
grade: 4
strand: puzzles
sections:
  - puzzle: necklace
    mix: {easy: 2, medium: 2}
