# Comparing unlike fractions
title: Compare fractions
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.A.2]
sections:
  - puzzle: compare
    numbers: fractions
    mix: {medium: 40%, hard: 60%}
