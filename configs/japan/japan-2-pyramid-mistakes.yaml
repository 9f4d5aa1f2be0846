# Find the mistake in number pyramids
title: ピラミッドの まちがいさがし
language: ja
country: japan
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    task: mistake
    rows: 3
    max: 100
