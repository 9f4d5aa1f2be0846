# Find the mistake in number pyramids
title: Spot the mistake
language: en
paper: a4
country: england
grade: 3
strand: puzzles
sections:
  - puzzle: pyramid
    task: mistake
    max: 200
