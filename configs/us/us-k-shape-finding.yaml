# Finding shapes by name
title: Find the shapes
language: en
paper: letter
country: us
grade: k
strand: geometry
standards: [K.G.A.2]
sections:
  - puzzle: shape
    task: find
    ask: name
    shapes: flat
    mix: {starter: 50%, easy: 50%}
