# Tenths and hundredths on a line
title: Decimals on a number line
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.C.6]
sections:
  - {puzzle: numberline, numbers: decimals}
