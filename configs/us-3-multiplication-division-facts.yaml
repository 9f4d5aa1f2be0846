# Multiplying and dividing within 100
title: Multiply and divide within 100
paper: letter
grade: 3
sections:
  - puzzle: drill
    operation: [multiply, divide]
    count: 30
