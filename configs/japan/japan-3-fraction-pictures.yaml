# Naming the fraction in a picture
title: 分数のしくみ
language: ja
country: japan
grade: 3
strand: fractions
sections:
  - {puzzle: fraction, task: name, level: easy, denominators: 2-10, picture: [bar, circle, grid]}
