# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [multiply, divide], tables: 2-10, count: 4}
  - {puzzle: drill, operation: [add, subtract], form: column, max: 999, count: 2}
  - {puzzle: round, to: 10, level: easy, max: 999, count: 2}
  - {puzzle: fraction, task: name, picture: bar, count: 1}
  - {puzzle: clock, level: hard, count: 1}
  - {puzzle: area, task: squares, level: easy, count: 1}
  - {puzzle: story, task: multiply, max: 100, count: 1}
