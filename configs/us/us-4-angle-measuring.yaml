# Measuring angles
title: Measuring angles
language: en
paper: letter
country: us
grade: 4
strand: geometry
standards: [4.MD.C.6]
sections:
  - {puzzle: angle, step: 1}
