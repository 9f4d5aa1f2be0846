# Number triangles to 99
title: Number triangles
language: en
paper: letter
country: us
grade: 2
strand: puzzles
sections:
  - puzzle: triangle
    mix: {easy: 50%, medium: 50%}
