# Change from notes
title: おつりの計算
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: money, task: change, mix: {medium: 50%, hard: 50%}}
