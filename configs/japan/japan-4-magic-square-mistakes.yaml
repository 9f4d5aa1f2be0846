# Find the mistake in magic squares
title: まほうじんのまちがいさがし
language: ja
country: japan
grade: 4
strand: puzzles
sections:
  - puzzle: magic
    task: mistake
