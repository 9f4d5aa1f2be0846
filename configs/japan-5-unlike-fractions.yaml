# Adding and subtracting unlike fractions
title: 分数のたし算とひき算
language: ja
grade: 5
sections:
  - puzzle: drill
    operation: [add, subtract]
    fractions: unlike
    mix: {starter: 4, easy: 8, medium: 6, hard: 2}
