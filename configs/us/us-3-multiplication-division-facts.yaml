# Multiplying and dividing within 100
title: Multiply and divide within 100
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.OA.C.7]
sections:
  - puzzle: drill
    operation: [multiply, divide]
    tables: 2-10
