# Expressions with a letter for words and situations
title: 文字を使った式
language: ja
country: japan
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: words, mix: {medium: 50%, hard: 50%}}
