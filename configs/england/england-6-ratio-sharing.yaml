# Unequal sharing
title: Sharing in a ratio
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: share}
