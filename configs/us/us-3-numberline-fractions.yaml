# Reading fractions on a line
title: Fractions on a number line
language: en
paper: letter
country: us
grade: 3
strand: fractions
standards: [3.NF.A.2]
sections:
  - {puzzle: numberline, numbers: fractions}
