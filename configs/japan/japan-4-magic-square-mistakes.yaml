# Find the mistake in magic squares
title: 魔方陣のまちがいさがし
language: ja
country: japan
grade: 4
strand: puzzles
sections:
  - puzzle: magic
    task: mistake
