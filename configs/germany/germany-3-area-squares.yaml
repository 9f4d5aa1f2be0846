# Area with half squares
title: Ganze und halbe Kästchen
language: de
paper: a4
country: germany
grade: 3
strand: geometry
sections:
  - {puzzle: area, task: squares, level: hard}
