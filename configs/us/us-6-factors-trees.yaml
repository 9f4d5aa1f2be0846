# Prime factorization
title: Prime factorization
language: en
paper: letter
country: us
grade: 6
strand: number
sections:
  - {puzzle: factors, task: primes}
