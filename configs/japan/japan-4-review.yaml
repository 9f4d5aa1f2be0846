# Mixed review
title: 4年の復習
language: ja
country: japan
grade: 4
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, title: 筆算, form: column, remainder: some, left: 100-299, right: 31-59}
  - {puzzle: drill, operation: [add, subtract], form: column, decimals: 2}
  - {puzzle: round, level: medium, max: 99999}
  - {puzzle: drill, title: 分数, operation: [add, subtract], fractions: like, denominators: 3-9, max: 4, working: 0}
  - {puzzle: area, task: area, level: easy, working: 1}
