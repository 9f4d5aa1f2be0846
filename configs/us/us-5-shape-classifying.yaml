# Every name that fits a shape
title: Classify the shapes
language: en
paper: letter
country: us
grade: 5
strand: geometry
standards: [5.G.B.4]
sections:
  - puzzle: shape
    task: classify
    ask: name
    level: medium
