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
  - {topic: place, task: digit, level: easy, count: 2}
  - {topic: compare, task: sign, level: medium, count: 3}
  - {topic: factors, task: parity, count: 2}
  - {topic: count, task: groups, array: true, level: easy, count: 1}
  - {topic: money, level: easy, count: 1}
  - {topic: clock, level: medium, count: 1}
  - {topic: fraction, task: name, picture: bar, count: 1}
  - {topic: measure, task: unit, count: 1}
  - {topic: shape, task: properties, ask: sides, count: 1}
  - {topic: story, max: 100, level: easy, count: 1}
