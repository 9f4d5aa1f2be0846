# Find every number pyramid with one top
title: Finde alle Zahlenmauern
language: de
country: germany
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    task: all
    level: easy
