# Equations with one or two steps
title: Solving equations
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: equation, times_sign: false}
