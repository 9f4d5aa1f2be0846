# Multiplication and division word problems
title: かけ算とわり算の文章題
language: ja
country: japan
grade: 3
strand: stories
sections:
  - {puzzle: story, task: multiply}
