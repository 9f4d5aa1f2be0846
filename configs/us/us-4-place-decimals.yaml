# The value of a digit in tenths and hundredths
title: Decimal place value
language: en
paper: letter
country: us
grade: 4
strand: fractions
sections:
  - puzzle: place
    task: digit
    decimals: 2
    max: 10
