# Change from bills
title: Making change from bills
language: en
paper: letter
country: us
grade: 4
strand: measures
sections:
  - {puzzle: money, task: change, mix: {medium: 50%, hard: 50%}}
