# Patterns in number pyramids
title: Zahlenmauern erforschen
language: de
country: germany
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    task: series
