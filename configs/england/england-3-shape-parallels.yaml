# Right angles and parallel sides
title: Right angles and parallel sides
language: en
paper: a4
country: england
grade: 3
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [right-angles, parallels]}
