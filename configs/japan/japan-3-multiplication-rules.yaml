# Multiplying by 0 and 10, and splitting a product
title: かけ算のきまり
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, given: ["7 * 0", "0 * 4", "0 * 9", "3 * 0", "0 * 0", "10 * 0"]}
  - {puzzle: drill, tables: 10, right: 2-9, count: 3}
  - {puzzle: drill, tables: 10, left: 2-9, count: 3}
  - {puzzle: expression, task: balance, level: expert, operation: [add, multiply]}
