# Counting by tens
title: Count by tens
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.A.1]
sections:
  - puzzle: sequence
    step: 10
    max: 100
    direction: up
