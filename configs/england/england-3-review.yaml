# Mixed review
title: Year 3 mixed practice
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, carries: some, count: 2}
  - {puzzle: drill, operation: [multiply, divide], tables: [3, 4, 8], count: 3, title: Times tables}
  - {puzzle: compare, numbers: whole, count: 2}
  - {puzzle: fraction, task: name, count: 1}
  - {puzzle: clock, level: hard, count: 1}
  - {puzzle: area, task: perimeter, working: 1, count: 1}
