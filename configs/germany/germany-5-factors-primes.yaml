# Prime factorisation
title: Primfaktorzerlegung
language: de
country: germany
grade: 5
strand: number
sections:
  - {puzzle: factors, task: primes}
