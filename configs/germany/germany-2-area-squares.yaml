# Area by counting squares
title: Kästchen zählen
language: de
paper: a4
country: germany
grade: 2
strand: geometry
sections:
  - {puzzle: area, task: squares}
