# Number bonds to 10
title: Number bonds
language: en
paper: letter
country: us
grade: k
strand: number
sections:
  - {puzzle: bonds, max: 10}
