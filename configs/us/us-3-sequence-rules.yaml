# Input and output tables
title: Input and output tables
language: en
paper: letter
country: us
grade: 3
strand: number
sections:
  - puzzle: sequence
    task: rule
