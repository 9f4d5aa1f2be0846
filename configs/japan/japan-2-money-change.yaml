# Change from coins
title: おつりは いくら
language: ja
country: japan
grade: 2
strand: measures
sections:
  - {puzzle: money, task: change, max: 100}
