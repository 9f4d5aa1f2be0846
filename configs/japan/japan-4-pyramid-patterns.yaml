# Patterns in number pyramids
title: 計算ピラミッドのきまり
language: ja
country: japan
grade: 4
strand: puzzles
sections:
  - puzzle: pyramid
    task: series
    max: 99
