# Elapsed time
title: Zeitspannen
language: de
country: germany
grade: 3
sections:
  - {puzzle: clock, task: elapsed}
