# Paying an exact price
title: Pay the exact price
language: en
paper: letter
country: us
grade: 3
strand: measures
sections:
  - {puzzle: money, task: pay, mix: {easy: 1, medium: 1, hard: 1}}
