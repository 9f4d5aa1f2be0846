# Greatest common divisor and least common multiple
title: ggT und kgV
language: de
country: germany
grade: 5
strand: number
sections:
  - {puzzle: factors, task: gcd}
  - {puzzle: factors, task: lcm}
