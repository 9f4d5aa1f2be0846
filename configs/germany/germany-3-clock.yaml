# Telling the time to the minute
title: Uhrzeiten auf die Minute
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: clock, mix: {medium: 33%, hard: 67%}}
