# Find every number pyramid with one top
title: 計算ピラミッドは何通り
language: ja
country: japan
grade: 6
strand: puzzles
sections:
  - puzzle: pyramid
    task: all
