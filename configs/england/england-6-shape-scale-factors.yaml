# Scale factors
title: Scale factors
language: en
paper: a4
country: england
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: enlarge}
