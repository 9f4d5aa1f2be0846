# Doubles and halves
title: Doubles and halves
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
sections:
  - puzzle: bonds
    task: double
