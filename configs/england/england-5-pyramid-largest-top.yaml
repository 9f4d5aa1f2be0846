# Largest and smallest tops of number pyramids
title: Make the top
language: en
paper: a4
country: england
grade: 5
strand: puzzles
sections:
  - puzzle: pyramid
    task: arrange
    rows: 4
