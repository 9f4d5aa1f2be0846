# Find the mistake in magic squares
title: Mend the magic squares
language: en
paper: a4
country: england
grade: 5
strand: puzzles
sections:
  - puzzle: magic
    task: mistake
    size: 4
