# Fractions of amounts
title: Fractions of amounts
language: en
paper: a4
country: england
grade: 3
strand: fractions
sections:
  - {puzzle: fraction, task: of, max: 48}
