# A vertical line of symmetry
title: Line symmetry
language: en
paper: a4
country: england
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: symmetry, ask: fold}
