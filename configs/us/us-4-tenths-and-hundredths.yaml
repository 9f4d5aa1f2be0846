# Renaming and adding tenths and hundredths
title: Add tenths and hundredths
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.C.5]
sections:
  - puzzle: fraction
    task: equivalent
    denominators: [10, 100]
    count: 6
  - puzzle: drill
    operation: add
    fractions: unlike
    denominators: [10, 100]
    max: 1
