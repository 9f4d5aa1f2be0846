# Counting coins and notes
title: お金を かぞえよう
language: ja
country: japan
grade: 2
strand: measures
sections:
  - {puzzle: money, mix: {easy: 34%, medium: 33%, hard: 33%}}
