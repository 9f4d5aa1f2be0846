# Finding all the factors of a number
title: Find all the factors
language: en
paper: letter
country: us
grade: 4
strand: number
standards: [4.OA.B.4]
sections:
  - {puzzle: factors, task: factors}
