# Numbers on a line to 20
title: Numbers on a line
language: en
paper: letter
country: us
grade: k
strand: number
sections:
  - puzzle: numberline
    max: 20
