# Patterns in number pyramids
title: Pyramid patterns
language: en
paper: letter
country: us
grade: 3
strand: puzzles
standards: [3.OA.D.9]
sections:
  - puzzle: pyramid
    task: series
