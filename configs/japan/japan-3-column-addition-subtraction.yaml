# Three- and four-digit addition and subtraction in columns
title: たし算とひき算のひっ算
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, carries: some, count: 9}
  - {puzzle: drill, operation: [add, subtract], form: column, max: 9999, carries: some, count: 6}
