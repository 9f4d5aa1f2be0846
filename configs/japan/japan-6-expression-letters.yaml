# Substituting for a letter, and finding its value
title: 文字と式
language: ja
country: japan
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: substitute, mix: {easy: 50%, medium: 50%}}
  - {puzzle: expression, task: equation}
