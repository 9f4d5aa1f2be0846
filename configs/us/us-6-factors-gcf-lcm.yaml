# Greatest common factor and least common multiple
title: GCF and LCM
language: en
paper: letter
country: us
grade: 6
strand: number
standards: [6.NS.B.4]
sections:
  - {puzzle: factors, task: gcd}
  - {puzzle: factors, task: lcm, max: 12}
