# Dividing fractions
title: Divide fractions
paper: letter
grade: 6
sections:
  - puzzle: drill
    operation: divide
    fractions: unlike
    mix: {starter: 4, easy: 6, medium: 6, hard: 2}
