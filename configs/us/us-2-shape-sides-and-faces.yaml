# Counting sides, corners and faces
title: Sides, corners and faces
language: en
paper: letter
country: us
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [sides, corners, faces]}
