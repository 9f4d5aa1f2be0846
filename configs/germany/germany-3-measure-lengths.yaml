# Converting lengths
title: Längen umwandeln
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: convert, units: [m, cm, mm]}
