# Pairs that make 10
title: あわせて 10
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    result: 10
