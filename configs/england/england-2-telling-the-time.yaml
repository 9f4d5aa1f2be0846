# Time in five minutes, in words
title: Telling the time
language: en
paper: a4
country: england
grade: 2
strand: measures
sections:
  - {puzzle: clock, words: true, mix: {easy: 1, medium: 5}}
