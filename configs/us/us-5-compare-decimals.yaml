# Comparing and ordering thousandths
title: Compare and order decimals
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NBT.A.3]
sections:
  - {puzzle: compare, numbers: decimals}
  - {puzzle: compare, task: order, numbers: decimals}
