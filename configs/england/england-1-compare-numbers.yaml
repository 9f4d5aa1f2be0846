# The greater of two numbers
title: Which is greater?
language: en
paper: a4
country: england
grade: 1
strand: number
sections:
  - {puzzle: compare, task: greater}
