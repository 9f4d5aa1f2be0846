# Seconds, minutes and hours
title: 時間の単位（秒・分・時間）
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: convert, units: [s, min, h], mix: {starter: 20%, easy: 40%, medium: 40%}}
  - {puzzle: measure, task: add, units: [s, min, h]}
