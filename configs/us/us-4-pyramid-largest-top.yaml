# Largest and smallest tops of number pyramids
title: Make the top
language: en
paper: letter
country: us
grade: 4
strand: puzzles
sections:
  - puzzle: pyramid
    task: arrange
