# Addition to 10
title: 10までの たしざん
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: add
    max: 10
    order: shuffled
