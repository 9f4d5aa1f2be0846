# Putting three-digit numbers in order
title: Put the numbers in order
language: en
paper: letter
country: us
grade: 2
strand: number
sections:
  - puzzle: compare
    task: order
