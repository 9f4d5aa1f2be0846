# Naming the fraction in a picture
title: Brüche erkennen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: name}
