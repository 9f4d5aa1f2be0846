# Number necklaces
title: 数のネックレス
language: ja
country: japan
grade: 4
strand: puzzles
sections:
  - puzzle: necklace
    mix: {easy: 2, medium: 2}
