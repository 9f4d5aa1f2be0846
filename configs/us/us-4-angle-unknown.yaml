# Adding and subtracting angles
title: Unknown angles
language: en
paper: letter
country: us
grade: 4
strand: geometry
standards: [4.MD.C.7]
sections:
  - puzzle: angle
    task: missing
    figures: [sum, part, right, line]
    step: 1
    mix: {easy: 67%, medium: 33%}
