# Adding and subtracting like fractions and mixed numbers
title: 分数のたし算とひき算
language: ja
country: japan
grade: 4
strand: fractions
sections:
  - puzzle: drill
    operation: [add, subtract]
    fractions: like
    denominators: 3-9
    max: 4
