# Number pyramids to 20
title: Number pyramids
language: en
paper: a4
country: england
grade: 1
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {starter: 4, easy: 4}
    rows: 3
    max: 20
