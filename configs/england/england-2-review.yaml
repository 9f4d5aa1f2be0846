# Mixed review
title: Year 2 mixed practice
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], max: 99, count: 4}
  - {puzzle: drill, operation: [multiply, divide], tables: [2, 5, 10], count: 4, title: Times tables}
  - {puzzle: compare, count: 2}
  - {puzzle: fraction, task: name, level: easy, picture: bar, count: 1}
  - {puzzle: clock, task: draw, words: true, level: medium, count: 1}
  - {puzzle: shape, task: properties, ask: sides, count: 1}
