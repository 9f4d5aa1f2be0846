# Multiplying in steps (halbschriftlich)
title: Halbschriftlich multiplizieren
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, left: 3-9, right: [13, 14, 16, 17, 18, 19, 23, 24, 26, 27, 28, 34, 36, 37, 39, 42, 45, 47, 48, 53, 56, 58, 64, 67, 72, 75, 79, 83, 86, 94], working: 3}
