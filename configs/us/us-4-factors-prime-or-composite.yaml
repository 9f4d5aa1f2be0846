# Prime and composite numbers
title: Prime or composite?
language: en
paper: letter
country: us
grade: 4
strand: number
standards: [4.OA.B.4]
sections:
  - {puzzle: factors, task: primes}
