# Dividing fractions
title: Divide fractions
language: en
paper: letter
country: us
grade: 6
strand: fractions
sections:
  - puzzle: drill
    operation: divide
    fractions: unlike
    denominators: 2-6
    mix: {starter: 2, easy: 6, medium: 2, hard: 2}
