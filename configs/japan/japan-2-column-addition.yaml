# Two-digit addition in columns
title: たしざんの ひっさん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: add
    form: column
    mix: {starter: 35%, easy: 65%}
  - puzzle: drill
    operation: add
    form: column
    left: 10-99
    right: 10-99
    result: 100-198
