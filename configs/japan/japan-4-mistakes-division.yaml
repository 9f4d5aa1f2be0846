# Find the mistakes in long division
title: わり算のまちがいさがし
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: divide
    remainder: some
    left: 40-99
    right: 2-7
    result: 12-49
