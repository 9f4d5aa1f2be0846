# Common factors and multiples
title: Common factors and multiples
language: en
paper: letter
country: us
grade: 5
strand: number
sections:
  - topic: factors
    task: factors
    common: true
  - topic: factors
    task: multiples
    common: true
