# Two-digit subtraction in columns
title: ひきざんの ひっさん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: subtract
    form: column
    mix: {starter: 25%, easy: 75%}
