# Mixed review
title: 2年の ふくしゅう
language: ja
country: japan
grade: 2
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, title: ひっさん, operation: [add, subtract], form: column, carries: 1}
  - {puzzle: drill, title: 九九, tables: 3-9}
  - {puzzle: compare, level: medium}
  - {puzzle: measure, task: convert, level: starter}
  - {puzzle: fraction, task: name, denominators: [2, 3, 4, 8], picture: bar}
