# Multiplying and dividing by powers of ten
title: 10倍、100倍、1000倍の数
language: ja
country: japan
grade: 3
strand: number
sections:
  - {puzzle: place, task: scale, operation: "*"}
  - {puzzle: place, task: scale, operation: "/", by: 10}
