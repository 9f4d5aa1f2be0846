# Equations with a box for the unknown
title: □を使った式
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: expression, task: balance, mix: {starter: 20%, medium: 40%, hard: 40%}}
