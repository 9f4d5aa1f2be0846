# Naming one of several equal parts
title: ぶんすう
language: ja
country: japan
grade: 2
strand: fractions
sections:
  - {puzzle: fraction, task: name, denominators: [2, 3, 4, 8]}
