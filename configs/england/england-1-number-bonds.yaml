# Missing numbers: bonds to 10 and 20
title: Number bonds
language: en
paper: a4
country: england
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    result: 10
    count: 10
  - puzzle: drill
    result: 20
    count: 10
