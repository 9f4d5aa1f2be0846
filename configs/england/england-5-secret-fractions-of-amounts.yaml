# Fractions of amounts, with a secret message
title: Fractions code breaker
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: of, secret: FRACTION STAR}
