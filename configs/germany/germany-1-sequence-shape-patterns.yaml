# Repeating patterns of shapes
title: Muster fortsetzen
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: sequence, task: pattern}
