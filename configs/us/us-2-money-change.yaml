# Change from a dollar or less
title: Making change
language: en
paper: letter
country: us
grade: 2
strand: measures
standards: [2.MD.C.8]
sections:
  - {puzzle: money, task: change, coins: [10, 25, 100], mix: {starter: 33%, easy: 67%}}
