# Paying an exact price
title: Pay the exact price
language: en
paper: letter
country: us
grade: 3
strand: measures
sections:
  - {puzzle: money, task: pay, decimal: true, mix: {easy: 34%, medium: 33%, hard: 33%}}
