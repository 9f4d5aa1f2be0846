# Multiplying and dividing three fractions
title: 3つの分数のかけ算とわり算
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: expression, task: evaluate, numbers: fractions, operation: ["*", "/"], brackets: false}
