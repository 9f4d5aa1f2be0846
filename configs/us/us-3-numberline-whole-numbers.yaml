# Whole numbers on a line
title: Numbers on a line
language: en
paper: letter
country: us
grade: 3
strand: number
sections:
  - puzzle: numberline
    numbers: whole
    max: 1000
