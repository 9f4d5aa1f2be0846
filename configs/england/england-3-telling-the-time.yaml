# Telling the time to the minute
title: Time to the minute
language: en
paper: a4
country: england
grade: 3
strand: measures
sections:
  - {puzzle: clock, mix: {medium: 33%, hard: 67%}}
