# Three addends within 20
title: Add three numbers
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: add
    terms: 3
    left: 1-9
    right: 1-9
    max: 20
