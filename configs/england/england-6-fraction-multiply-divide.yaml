# Multiplying and dividing fractions
title: Multiplying and dividing fractions
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: drill, operation: multiply, fractions: unlike, max: 1, denominators: 2-8}
  - {puzzle: drill, operation: divide, fractions: like, left: 0-1, right: 2-6, denominators: 2-8}
