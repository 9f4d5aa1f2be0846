# Equations with a box for the unknown
title: □をつかったしき
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: expression, task: balance, level: [starter, medium, hard]}
