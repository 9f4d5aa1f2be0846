# Change in one unit
title: Rückgeld
language: de
country: germany
grade: 2
strand: measures
sections:
  - {puzzle: money, task: change, mix: {starter: 33%, easy: 67%}}
