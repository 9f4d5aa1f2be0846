# From a picture to a product
title: かけざんの しき
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: count, task: groups, array: false, level: medium}
