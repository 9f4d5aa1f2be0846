# O'clock and half past
title: O’clock and half past
language: en
paper: a4
country: england
grade: 1
strand: measures
sections:
  - {puzzle: clock, task: draw, words: true}
