# Counting objects to 20
title: How many?
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.A.3, K.CC.B.5]
sections:
  - {puzzle: count}
