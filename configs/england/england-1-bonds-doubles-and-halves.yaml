# Doubles and halves to 20
title: Doubles and halves
language: en
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: double, max: 20}
