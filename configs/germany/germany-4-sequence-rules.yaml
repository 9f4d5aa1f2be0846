# Following and finding a rule
title: Rechenmaschinen
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: sequence, task: rule}
