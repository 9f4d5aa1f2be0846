# Multiplying, with a secret message
title: Times tables code breaker
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, tables: 3-12, right: 3-12, secret: YOU ARE A TABLES STAR}
