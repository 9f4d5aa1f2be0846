# A grid of 100 multiplications
title: 百ます かけざん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: grid, left: 0-9, right: 0-9}
