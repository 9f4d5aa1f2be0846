# Reading a clock
title: とけい
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: clock, mix: {starter: 3, easy: 3, hard: 3}}
