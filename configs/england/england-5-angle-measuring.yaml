# Measuring angles
title: Measuring angles
language: en
paper: a4
country: england
grade: 5
strand: geometry
sections:
  - {puzzle: angle, step: 1}
