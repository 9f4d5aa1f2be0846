# A secret message from equations
title: Secret message
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.B.7]
sections:
  - puzzle: expression
    task: equation
    mix: {easy: 50%, medium: 50%}
    times_sign: false
    working: 0
    instructions: Solve each equation.
    secret: NICE WORK
