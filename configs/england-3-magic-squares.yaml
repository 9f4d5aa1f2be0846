# Magic squares
title: Magic squares
paper: a4
grade: 3
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
