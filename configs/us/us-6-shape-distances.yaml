# Distances in four quadrants
title: Distance on the coordinate plane
language: en
paper: letter
country: us
grade: 6
strand: geometry
standards: [6.NS.C.8]
sections:
  - {puzzle: shape, task: coordinates, ask: distance, level: hard}
