# Reading whole numbers on a line
title: Numbers on a line
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.MD.B.6]
sections:
  - {puzzle: numberline, max: 100}
