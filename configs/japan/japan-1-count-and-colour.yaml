# Colouring a given number
title: おなじ かずだけ ぬろう
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: count, task: colour, max: 10}
