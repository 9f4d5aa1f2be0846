# Plotting points in the first quadrant
title: Plot the points
language: en
paper: letter
country: us
grade: 5
strand: geometry
standards: [5.G.A.1]
sections:
  - {puzzle: shape, task: plot}
