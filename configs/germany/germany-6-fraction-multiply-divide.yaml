# Multiplying and dividing fractions
title: Brüche multiplizieren und dividieren
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: drill, operation: [multiply, divide], fractions: unlike}
