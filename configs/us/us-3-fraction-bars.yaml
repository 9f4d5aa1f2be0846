# Equivalent fractions with bars
title: Equivalent fractions
language: en
paper: letter
country: us
grade: 3
strand: fractions
standards: [3.NF.A.3]
sections:
  - {puzzle: fraction, task: equivalent, level: starter}
