# Multiplication pyramids
title: Multiplication pyramids
language: en
paper: a4
country: england
grade: 4
strand: puzzles
sections:
  - puzzle: pyramid
    operation: multiply
    max: 144
    mix: {starter: 3, easy: 3, medium: 6}
