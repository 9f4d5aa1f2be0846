# Number necklaces
title: 数のネックレス
language: ja
grade: 4
sections:
  - puzzle: necklace
    mix: {easy: 2, medium: 2}
