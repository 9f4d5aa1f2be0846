# Input and output tables
title: Input and output tables
language: en
paper: letter
country: us
grade: 5
strand: number
sections:
  - puzzle: sequence
    task: rule
    mix: {medium: 50%, hard: 50%}
