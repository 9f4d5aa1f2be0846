# Improper fractions and mixed numbers
title: 分数のなおし方
language: ja
country: japan
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: mixed, denominators: 2-9}
