# Simplifying fractions
title: Simplifying fractions
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: simplify}
