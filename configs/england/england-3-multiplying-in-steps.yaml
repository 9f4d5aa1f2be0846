# Multiplying by partitioning
title: Partition to multiply
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, left: [13, 14, 16, 17, 18, 19, 23, 24, 26, 27, 28, 32, 34, 36, 37, 39, 42, 45, 47, 48], right: [3, 4, 5, 8], working: 3}
