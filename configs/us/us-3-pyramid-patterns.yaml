# Patterns in number pyramids
title: Pyramid patterns
language: en
paper: letter
country: us
grade: 3
strand: puzzles
sections:
  - puzzle: pyramid
    task: series
