# Problems with simple rates
title: Simple rates
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - {puzzle: ratio, task: rate}
