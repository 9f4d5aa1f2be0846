# Least common denominators
title: Common denominators
language: en
paper: letter
country: us
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: common}
