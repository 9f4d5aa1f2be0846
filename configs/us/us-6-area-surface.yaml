# Nets and surface area
title: Nets and surface area
language: en
paper: letter
country: us
grade: 6
strand: geometry
standards: [6.G.A.4]
sections:
  - {puzzle: area, task: surface, mix: {easy: 2, hard: 2}}
