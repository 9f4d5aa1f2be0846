# Equations solved by inverse operations
title: Gleichungen lösen
language: de
country: germany
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: equation}
