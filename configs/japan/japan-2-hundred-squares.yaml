# A grid of 100 additions
title: 百ます けいさん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: add
    form: grid
    left: 0-9
    right: 0-9
