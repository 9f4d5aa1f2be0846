# Lowest common denominators
title: Common denominators
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: common}
