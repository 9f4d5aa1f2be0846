# Word problems: dividing by fractions
title: Fraction stories – divide
language: en
paper: letter
country: us
grade: 6
strand: stories
standards: [6.NS.A.1]
sections:
  - {puzzle: story, task: measures, numbers: fractions, situation: [unit-size, portions-count]}
