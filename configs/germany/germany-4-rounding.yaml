# Rounding large numbers
title: Große Zahlen runden
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: round}
