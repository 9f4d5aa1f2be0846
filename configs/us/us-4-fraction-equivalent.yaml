# Equivalent fractions
title: Equivalent fractions
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.A.1]
sections:
  - {puzzle: fraction, task: equivalent}
