# Volume by counting cubes
title: Volume with centimetre cubes
language: en
paper: a4
country: england
grade: 5
strand: measures
sections:
  - {puzzle: area, task: volume, shape: cubes, unit: cm}
