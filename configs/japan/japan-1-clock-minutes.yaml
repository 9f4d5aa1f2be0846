# Reading a clock to the minute
title: なんじ なんぷん
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: clock, mix: {medium: 50%, hard: 50%}}
