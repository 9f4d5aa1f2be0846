# Missing digits in long multiplication
title: かけ算の虫食い算
language: ja
country: japan
grade: 4
strand: puzzles
sections:
  - puzzle: digits
    level: expert
