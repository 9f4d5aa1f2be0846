# Adding and subtracting on an empty number line
title: Jumps on a number line
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
sections:
  - {puzzle: numberline, task: jump}
