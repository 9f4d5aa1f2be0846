# Tenths and hundredths as decimals
title: Tenths and hundredths
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.C.6]
sections:
  - {puzzle: fraction, task: decimal, denominators: [10, 100]}
