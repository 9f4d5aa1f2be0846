# Dividing fractions
title: Divide fractions
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.NS.A.1]
sections:
  - puzzle: drill
    operation: divide
    fractions: unlike
    denominators: 2-6
    mix: {starter: 15%, easy: 55%, medium: 15%, hard: 15%}
