# A missing number on either side
title: Make both sides equal
language: en
paper: a4
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: expression, task: balance}
