# Distances and corners in the first quadrant
title: Problems on a coordinate grid
language: en
paper: letter
country: us
grade: 5
strand: geometry
standards: [5.G.A.2]
sections:
  - puzzle: shape
    task: coordinates
    ask: [distance, missing-corner]
    level: medium
