# Least common denominators
title: Brüche gleichnamig machen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: common}
