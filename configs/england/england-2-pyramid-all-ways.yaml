# Find every number pyramid with one top
title: Find all the possibilities
language: en
paper: a4
country: england
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    task: all
    level: easy
