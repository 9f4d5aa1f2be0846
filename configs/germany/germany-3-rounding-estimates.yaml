# Estimating sums and differences
title: Überschlagen
language: de
country: germany
grade: 3
strand: number
sections:
  - {puzzle: round, task: estimate, max: 500}
