# Expressions with a letter for words and situations
title: Expressions with variables
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.B.6]
sections:
  - {puzzle: expression, task: words, mix: {medium: 50%, hard: 50%}, times_sign: false}
