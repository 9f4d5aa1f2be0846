# One digit plus one digit, with a carry
title: くりあがりの ある たしざん
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: add
    left: 2-9
    right: 2-9
    result: 11-18
