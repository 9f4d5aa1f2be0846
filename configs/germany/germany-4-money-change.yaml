# Change for two things
title: Einkaufen und Rückgeld
language: de
country: germany
grade: 4
strand: measures
sections:
  - {puzzle: money, task: change, level: hard}
