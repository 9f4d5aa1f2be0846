# Find the mistake in magic squares
title: Fix the magic squares
language: en
paper: letter
country: us
grade: 4
strand: puzzles
sections:
  - puzzle: magic
    task: mistake
