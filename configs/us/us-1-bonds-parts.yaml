# Number bonds to 20
title: Number bonds
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, max: 20}
