# Counting the ways up a staircase
title: The staircase game
paper: a4
grade: 6
sections:
  - puzzle: stairs
    mix: {medium: 2, hard: 1}
