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
    mix: {starter: 4, easy: 8}
  - puzzle: drill
    operation: add
    form: column
    left: 10-99
    right: 10-99
    result: 100-198
    count: 4
