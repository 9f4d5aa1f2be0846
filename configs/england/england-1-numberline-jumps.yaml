# Adding and subtracting by counting on a line
title: Count on, count back
language: en
paper: a4
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: numberline, task: jump}
