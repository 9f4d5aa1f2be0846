# Word problems with decimals
title: Decimal stories
language: en
paper: letter
country: us
grade: 5
strand: stories
sections:
  - {puzzle: story, task: measures, numbers: decimals}
