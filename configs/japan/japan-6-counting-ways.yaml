# Counting the ways up a staircase
title: グリコで場合の数
language: ja
country: japan
grade: 6
strand: puzzles
sections:
  - {puzzle: stairs, level: medium}
  - {puzzle: stairs, level: hard, count: 1}
