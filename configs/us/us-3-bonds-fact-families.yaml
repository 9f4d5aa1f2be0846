# Multiplication and division fact families
title: Fact families
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.OA.B.6]
sections:
  - {puzzle: bonds, task: family, facts: "*"}
