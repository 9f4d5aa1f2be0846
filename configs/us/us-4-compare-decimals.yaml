# Comparing tenths and hundredths
title: Compare decimals
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.C.7]
sections:
  - {puzzle: compare, numbers: decimals}
