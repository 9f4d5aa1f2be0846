# Mixed review
title: Year 1 mixed practice
language: en
paper: a4
country: england
grade: 1
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, count: 4}
  - {puzzle: sequence, before_after: true, count: 1}
  - {puzzle: shape, shapes: flat, count: 1}
  - {puzzle: fraction, task: shade, picture: bar, count: 1}
  - {puzzle: clock, task: draw, words: true, count: 1}
  - {puzzle: money, level: easy, max: 20, coins: [1, 2, 5, 10], count: 1}
