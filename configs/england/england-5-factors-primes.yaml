# Prime numbers and prime factors
title: Primes and prime factors
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: factors, task: primes, classify: true, count: 8}
  - {puzzle: factors, task: primes}
