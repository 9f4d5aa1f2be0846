# Change in euros and cents
title: Rückgeld berechnen
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: money, task: change, level: medium}
