# Comparing fractions with like numerators or denominators
title: Compare fractions
language: en
paper: letter
country: us
grade: 3
strand: fractions
standards: [3.NF.A.3]
sections:
  - {puzzle: compare, numbers: fractions, mix: {starter: 4, easy: 2, medium: 4}}
