# Multiplying and dividing by powers of ten
title: Rechnen mit Stufenzahlen
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: place, task: scale}
