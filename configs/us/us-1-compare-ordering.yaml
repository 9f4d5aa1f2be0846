# Putting two-digit numbers in order
title: Put the numbers in order
language: en
paper: letter
country: us
grade: 1
strand: number
sections:
  - puzzle: compare
    task: order
