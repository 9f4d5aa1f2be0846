# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
layout: review
pages: 2
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 101-999, right: 12-99, count: 1}
  - {puzzle: drill, title: Long division, operation: divide, form: column, left: 200-999, right: 12-49, count: 1}
  - {puzzle: expression, task: evaluate, brackets: true, level: medium, working: 1, count: 2}
  - {puzzle: place, task: scale, level: easy, count: 2}
  - {puzzle: round, to: 0.1, level: medium, count: 2}
  - {puzzle: drill, operation: [add, subtract], form: column, decimals: 2, count: 2}
  - {puzzle: drill, title: Adding and subtracting fractions, operation: [add, subtract], fractions: unlike, max: 1, count: 2}
  - {puzzle: fraction, task: of, count: 2}
  - {puzzle: measure, task: convert, level: hard, count: 2}
  - {puzzle: area, task: volume, shape: cuboid, working: 1, count: 1}
  - {puzzle: shape, task: classify, ask: always, count: 2}
  - {puzzle: story, task: measures, numbers: decimals, count: 1}
