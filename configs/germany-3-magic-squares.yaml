# Magic squares
title: Zauberquadrate
language: de
grade: 3
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
