# Counting objects to 10
title: How many? Up to 10
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.B.4, K.CC.B.5]
sections:
  - {puzzle: count, max: 10}
