# Ten frames
title: Ten frames
language: en
country: england
grade: 1
strand: number
sections:
  - {puzzle: bonds, task: frame}
