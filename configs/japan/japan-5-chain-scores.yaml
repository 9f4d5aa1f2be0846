# Chain scores: multiplying and dividing with a remainder
title: 連鎖の点数
language: ja
country: japan
grade: 5
strand: puzzles
sections:
  - puzzle: chain
    level: medium
