# Adding and subtracting unlike fractions
title: 分数のたし算とひき算
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - puzzle: drill
    operation: [add, subtract]
    fractions: unlike
    mix: {starter: 2, easy: 4, medium: 4, hard: 2}
