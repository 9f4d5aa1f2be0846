# Fractions of larger amounts
title: Fractions of amounts
language: en
paper: a4
country: england
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: of, max: 144}
