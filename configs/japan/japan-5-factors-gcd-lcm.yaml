# Greatest common divisor and least common multiple
title: 最大公約数と最小公倍数
language: ja
country: japan
grade: 5
strand: number
sections:
  - {puzzle: factors, task: gcd}
  - {puzzle: factors, task: lcm}
