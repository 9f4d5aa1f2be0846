# Find every number pyramid with one top
title: Find them all
language: en
paper: letter
country: us
grade: 5
strand: puzzles
sections:
  - puzzle: pyramid
    task: all
    level: hard
