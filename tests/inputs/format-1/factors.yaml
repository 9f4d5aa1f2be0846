format: 1
title: Factors and multiples
seed: frozen
grade: 6
country: us
sections:
  - {topic: factors, mix: {starter: 1, easy: 1, medium: 1, hard: 1}, example: true}
  - {topic: factors, given: ["factors 12 18", "number=91 classify=true", "lcm 4 6 10"]}
  - {topic: factors, task: multiples, of: [6, 7], count: 2}
  - {topic: factors, task: parity, mix: {starter: 1, hard: 1}}
  - {topic: factors, task: primes, count: 1}
  - {topic: factors, task: gcd, count: 1}
  - {topic: factors, task: lcm, count: 1}
