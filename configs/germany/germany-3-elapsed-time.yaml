# Elapsed time
title: Zeitspannen
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: clock, task: elapsed}
