# Number necklaces
title: Number necklaces
language: en
paper: a4
country: england
grade: 5
strand: puzzles
sections:
  - puzzle: necklace
    mix: {medium: 2, hard: 2}
