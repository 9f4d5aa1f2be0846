# Counting cubes
title: Würfelgebäude
language: de
paper: a4
country: germany
grade: 3
strand: geometry
sections:
  - {puzzle: area, task: volume, shape: cubes, working: 1}
