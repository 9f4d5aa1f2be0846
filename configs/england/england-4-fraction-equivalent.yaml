# Equivalent fractions
title: Equivalent fractions
language: en
paper: a4
country: england
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: equivalent}
