# Three- and four-digit addition and subtraction in columns
title: たし算とひき算の筆算
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, carries: some}
  - {puzzle: drill, operation: [add, subtract], form: column, max: 9999, carries: some}
