# Multiplying fractions and mixed numbers
title: Multiply fractions and mixed numbers
language: en
paper: letter
country: us
grade: 6
strand: fractions
sections:
  - puzzle: drill
    operation: multiply
    fractions: unlike
    denominators: 2-6
    mix: {medium: 50%, hard: 50%}
