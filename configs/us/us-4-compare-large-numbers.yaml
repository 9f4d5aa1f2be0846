# Comparing and ordering large numbers
title: Compare and order large numbers
language: en
paper: letter
country: us
grade: 4
strand: number
standards: [4.NBT.A.2]
sections:
  - {puzzle: compare, numbers: whole}
  - {puzzle: compare, task: order, numbers: whole}
