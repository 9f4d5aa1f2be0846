# Change from notes
title: 買い物とおつり
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: money, task: change, mix: {medium: 1, hard: 1}}
