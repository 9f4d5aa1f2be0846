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
    mix: {easy: 40%, medium: 35%, hard: 25%}
