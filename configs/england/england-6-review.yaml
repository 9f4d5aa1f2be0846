# Mixed review
title: Year 6 mixed practice
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 1001-9999, right: 12-99, count: 1}
  - {puzzle: expression, task: evaluate, level: medium, working: 1, count: 1}
  - {puzzle: drill, operation: [add, subtract], fractions: unlike, max: 1, working: 1, count: 2, title: Fractions}
  - {puzzle: percent, task: of, mix: {easy: 1, medium: 2}, working: 0}
  - {puzzle: measure, task: convert, level: hard, count: 2}
  - {puzzle: angle, task: missing, figures: triangle, count: 1}
