# Counting the ways up a staircase
title: The staircase game
language: en
paper: a4
country: england
grade: 6
strand: puzzles
sections:
  - {puzzle: stairs, level: medium, count: 1}
  - {puzzle: stairs, level: medium, moves: {rock: 1, scissors: 2, paper: 3}, count: 1}
  - {puzzle: stairs, level: hard, count: 1}
