# Comparing and ordering signed numbers
title: Compare and order signed numbers
language: en
paper: letter
country: us
grade: 6
strand: number
standards: [6.NS.C.7]
sections:
  - {puzzle: compare, numbers: negatives}
  - {puzzle: compare, task: order, numbers: negatives}
