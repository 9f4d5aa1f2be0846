# Find the mistake in number pyramids
title: Fehler in Zahlenmauern
language: de
country: germany
grade: 1
strand: puzzles
sections:
  - puzzle: pyramid
    task: mistake
