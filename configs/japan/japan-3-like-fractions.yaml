# Adding and subtracting like fractions within one whole
title: 分数のたし算とひき算
language: ja
country: japan
grade: 3
strand: fractions
sections:
  - {puzzle: drill, operation: [add, subtract], denominators: 3-10, max: 1}
