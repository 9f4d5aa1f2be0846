# Equivalent fractions with bars
title: Equivalent fractions
language: en
paper: a4
country: england
grade: 3
strand: fractions
sections:
  - {puzzle: fraction, task: equivalent, level: starter}
