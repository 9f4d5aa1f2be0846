# Kinds of lines and angles
title: Lines, rays, and angles
language: en
paper: letter
country: us
grade: 4
strand: geometry
standards: [4.G.A.1]
sections:
  - {puzzle: angle, task: ray}
  - {puzzle: angle, task: lines, mix: {easy: 50%, medium: 50%}}
  - {puzzle: angle, task: kind}
