# Largest and smallest tops of number pyramids
title: Grundsteine vertauschen
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: pyramid
    task: arrange
