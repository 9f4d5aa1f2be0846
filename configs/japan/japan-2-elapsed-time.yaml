# Times and spans
title: じこくと じかん
language: ja
country: japan
grade: 2
strand: measures
sections:
  - {puzzle: clock, task: elapsed, mix: {starter: 25%, easy: 75%}}
