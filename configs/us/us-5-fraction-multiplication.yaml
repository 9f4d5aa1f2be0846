# Multiplying fractions
title: Multiply fractions
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NF.B.4]
sections:
  - {puzzle: drill, operation: multiply, fractions: unlike}
