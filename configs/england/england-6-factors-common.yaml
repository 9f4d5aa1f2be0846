# Common factors and common multiples
title: Common factors and multiples
language: en
paper: a4
country: england
grade: 6
strand: number
sections:
  - {puzzle: factors, task: gcd}
  - {puzzle: factors, task: lcm}
