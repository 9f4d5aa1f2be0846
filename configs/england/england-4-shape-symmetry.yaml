# Lines of symmetry
title: Lines of symmetry
language: en
paper: a4
country: england
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: symmetry, ask: lines}
