# Four-digit numbers in kanji and in parts
title: 10000までの かず
language: ja
country: japan
grade: 2
strand: number
sections:
  - {puzzle: place, task: words}
  - {puzzle: place, task: expand}
