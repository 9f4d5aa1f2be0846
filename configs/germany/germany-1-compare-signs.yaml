# Comparing numbers with signs
title: Größer, kleiner, gleich
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: compare}
