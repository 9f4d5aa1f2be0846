# Number necklaces
title: 数のネックレス
language: ja
country: japan
grade: 4
strand: puzzles
sections:
  - {puzzle: necklace, level: easy}
  - {puzzle: necklace, level: medium}
