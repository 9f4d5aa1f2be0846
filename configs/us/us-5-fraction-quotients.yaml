# Fractions as division
title: Fractions as division
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NF.B.3]
sections:
  - {puzzle: fraction, task: quotient, level: starter, count: 2}
  - {puzzle: fraction, task: quotient, mix: {easy: 50%, medium: 50%}}
  - {puzzle: fraction, task: quotient, level: hard, count: 2}
