# Common factors and multiples
title: Common factors and multiples
language: en
paper: letter
country: us
grade: 5
strand: number
sections:
  - puzzle: factors
    task: factors
    common: true
  - puzzle: factors
    task: multiples
    common: true
