# Magic squares
title: Magic squares
paper: letter
grade: 3
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
