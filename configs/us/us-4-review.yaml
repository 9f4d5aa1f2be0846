# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
layout: review
pages: 2
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, max: 99999, count: 2}
  - {puzzle: drill, title: Multiplication, operation: multiply, form: column, left: 102-999, right: 3-9, count: 2}
  - {puzzle: drill, title: Division, operation: divide, form: column, remainder: some, left: 100-999, count: 1}
  - {puzzle: round, level: medium, count: 2}
  - {puzzle: factors, task: primes, count: 2}
  - {puzzle: fraction, task: equivalent, count: 2}
  - {puzzle: drill, operation: add, denominators: [5, 6, 8, 10, 12], fractions: like, max: 1, working: 0, count: 2}
  - {puzzle: compare, numbers: decimals, count: 2}
  - {puzzle: measure, task: convert, level: starter, count: 2}
  - {puzzle: area, task: area, shape: rectangle, level: easy, working: 1, count: 1}
  - {puzzle: angle, task: missing, figures: [right, line], count: 1}
  - {puzzle: story, task: multiply, situation: times-bigger, count: 1}
