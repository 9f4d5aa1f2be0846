# Counting coins and bills
title: Counting coins and bills
language: en
paper: letter
country: us
grade: 2
strand: measures
standards: [2.MD.C.8]
sections:
  - {puzzle: money, coins: [1, 5, 10, 25, 100], mix: {easy: 34%, medium: 33%, hard: 33%}}
