# Chain scores: multiplying and dividing with a remainder
title: Chain scores
paper: letter
grade: 6
sections:
  - puzzle: chain
    mix: {easy: 1, medium: 2}
