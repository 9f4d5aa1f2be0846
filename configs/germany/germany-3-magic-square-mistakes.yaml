# Find the mistake in magic squares
title: Fehler in Zauberquadraten
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: magic
    task: mistake
