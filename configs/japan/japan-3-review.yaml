# Mixed review
title: 3年の復習
language: ja
country: japan
grade: 3
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, title: 筆算, operation: [add, subtract], form: column, carries: some}
  - {puzzle: drill, operation: multiply, form: column, left: 12-99, right: 12-99}
  - {puzzle: drill, title: わり算, remainder: some}
  - {puzzle: drill, title: 分数, operation: [add, subtract], denominators: 3-10, max: 1}
  - {puzzle: compare, numbers: decimals}
  - {puzzle: measure, task: convert, level: starter}
