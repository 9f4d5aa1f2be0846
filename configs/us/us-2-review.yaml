# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
layout: review
pages: 2
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, max: 99, count: 4}
  - {puzzle: place, task: digit, level: easy, count: 2}
  - {puzzle: compare, task: sign, level: medium, count: 3}
  - {puzzle: factors, task: parity, count: 2}
  - {puzzle: count, task: groups, array: true, level: easy, count: 1}
  - {puzzle: money, level: easy, count: 1}
  - {puzzle: clock, level: medium, count: 1}
  - {puzzle: fraction, task: name, picture: bar, count: 1}
  - {puzzle: measure, task: unit, count: 1}
  - {puzzle: shape, task: properties, ask: sides, count: 1}
  - {puzzle: story, max: 100, level: easy, count: 1}
