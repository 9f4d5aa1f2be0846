# Multiplication word problems
title: かけざんの 文しょうだい
language: ja
country: japan
grade: 2
strand: stories
sections:
  - {puzzle: story, task: multiply}
