# Fractions and decimals
title: Fractions and decimals
language: en
paper: letter
country: us
grade: 5
strand: fractions
sections:
  - puzzle: fraction
    task: decimal
    mix: {medium: 50%, hard: 50%}
