# Multiplying and dividing within 100
title: Multiply and divide within 100
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: [multiply, divide]
    tables: 2-10
    count: 30
