# Magic squares
title: Magic squares
language: en
paper: a4
grade: 3
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
