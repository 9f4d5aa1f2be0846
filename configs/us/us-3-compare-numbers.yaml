# Comparing and ordering whole numbers
title: Compare and order numbers
language: en
paper: letter
country: us
grade: 3
strand: number
sections:
  - puzzle: compare
    numbers: whole
    max: 9999
  - puzzle: compare
    task: order
    numbers: whole
    max: 9999
