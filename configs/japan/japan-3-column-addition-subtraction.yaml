# Three- and four-digit addition and subtraction in columns
title: 大きい数のたし算とひき算
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, carries: some}
  - {puzzle: drill, operation: [add, subtract], form: column, max: 9999, carries: some}
