# Number houses: splitting a number in several ways
title: Number houses
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.OA.A.3]
sections:
  - puzzle: bonds
    task: house
    max: 10
