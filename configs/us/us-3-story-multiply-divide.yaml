# Multiplication and division stories within 100
title: Multiply and divide stories
language: en
paper: letter
country: us
grade: 3
strand: stories
standards: [3.OA.A.3]
sections:
  - {puzzle: story, task: multiply, max: 100}
