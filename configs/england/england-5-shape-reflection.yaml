# Reflection in a mirror line
title: Reflection
language: en
paper: a4
country: england
grade: 5
strand: geometry
sections:
  - {puzzle: shape, task: complete, level: medium, instructions: Reflect each shape in the mirror line.}
