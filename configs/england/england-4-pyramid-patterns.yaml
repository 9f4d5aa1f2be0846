# Patterns in number pyramids
title: Pyramid patterns
language: en
paper: a4
country: england
grade: 4
strand: puzzles
sections:
  - puzzle: pyramid
    task: series
    rows: 4
