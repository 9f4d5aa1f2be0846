# Find the mistake in number pyramids
title: Find the mistake
language: en
paper: letter
country: us
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    task: mistake
    rows: 3
    max: 100
