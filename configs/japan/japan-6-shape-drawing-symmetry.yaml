# Drawing symmetrical figures
title: 対称な図形をかこう
language: ja
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: complete, mix: {easy: 34%, hard: 16%, expert: 50%}}
