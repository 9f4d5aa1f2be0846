# Reading a clock
title: とけい
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: clock, mix: {starter: 34%, easy: 33%, hard: 33%}}
