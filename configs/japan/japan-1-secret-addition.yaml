# Sums that spell a secret message
title: たしざんで あんごうを とこう
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: add, left: 1-9, right: 1-9, secret: よく がんばったね}
