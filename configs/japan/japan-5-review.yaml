# Mixed review
title: 5年の復習
language: ja
country: japan
grade: 5
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, title: 小数, operation: multiply, form: column, left: 1.1-9.9, right: 1.1-9.9}
  - {puzzle: drill, title: 分数, operation: [add, subtract], fractions: unlike, level: easy}
  - {puzzle: factors, task: lcm, working: 0}
  - {puzzle: percent, task: of, working: 0}
  - {puzzle: area, task: area, shape: [triangle, parallelogram], working: 1}
