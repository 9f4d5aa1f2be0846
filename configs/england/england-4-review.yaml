# Mixed review
title: Year 4 mixed practice
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, carries: some, count: 2}
  - {puzzle: drill, operation: [multiply, divide], tables: 6-12, count: 3, title: Times tables}
  - {puzzle: round, level: medium, count: 2}
  - {puzzle: fraction, task: equivalent, level: easy, count: 1, instructions: Write the missing number.}
  - {puzzle: measure, task: convert, level: medium, count: 1}
  - {puzzle: angle, task: kind, count: 1}
  - {puzzle: story, task: steps, count: 1}
