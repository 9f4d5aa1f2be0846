# Large numbers, multiples and divisors
title: 整数のまとめ
language: ja
country: japan
grade: 6
strand: number
sections:
  - {puzzle: place, task: words}
  - {puzzle: factors, task: gcd, working: 0}
  - {puzzle: factors, task: lcm, working: 0}
