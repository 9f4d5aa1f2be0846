# Number bonds to 100
title: Number bonds
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
sections:
  - puzzle: bonds
    level: expert
