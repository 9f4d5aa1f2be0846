# Multiplying and dividing with tape diagrams
title: Tape diagrams
language: en
paper: letter
country: us
grade: 3
strand: stories
standards: [3.OA.A.3]
sections:
  - puzzle: story
    task: multiply
    bars: true
    max: 100
