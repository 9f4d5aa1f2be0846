# A secret message from quotients
title: Secret message
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    operation: divide
    left: 24-99
    right: 2-6
    working: 0
    secret: GREAT THINKING
