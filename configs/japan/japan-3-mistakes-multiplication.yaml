# Find the mistakes in column multiplication
title: かけ算のまちがいさがし
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: multiply
    left: 12-499
    right: 2-9
