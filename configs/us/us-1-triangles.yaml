# Number triangles to 20
title: Number triangles
language: en
paper: letter
country: us
grade: 1
strand: puzzles
sections:
  - puzzle: triangle
    mix: {starter: 50%, easy: 50%}
    max: 20
