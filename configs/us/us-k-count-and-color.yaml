# Coloring a given number
title: Count and color
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.B.5]
sections:
  - {puzzle: count, task: colour}
