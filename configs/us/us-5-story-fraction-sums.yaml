# Word problems: adding and subtracting fractions
title: Adding and subtracting fractions
language: en
paper: letter
country: us
grade: 5
strand: stories
standards: [5.NF.A.2]
sections:
  - {puzzle: story, task: measures, numbers: fractions}
