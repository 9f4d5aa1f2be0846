# Mixed review
title: 6年の復習
language: ja
country: japan
grade: 6
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, title: 分数, operation: [multiply, divide], fractions: unlike, denominators: 2-9, level: easy}
  - {puzzle: expression, task: equation, level: medium, working: 0}
  - {puzzle: ratio, task: missing, working: 0}
  - {puzzle: measure, task: convert, quantity: [length, mass, capacity], level: hard}
  - {puzzle: area, task: circle, shape: circle, find: area, working: 1}
