# Mixed review
title: Year 5 mixed practice
language: en
paper: a4
country: england
grade: 5
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: multiply, form: column, count: 1}
  - {puzzle: drill, short_division: true, left: 1000-9999, right: 3-9, count: 1, title: Short division}
  - {puzzle: place, task: scale, count: 3}
  - {puzzle: fraction, task: mixed, to: mixed, count: 2}
  - {puzzle: measure, task: convert, level: hard, count: 3}
  - {puzzle: angle, task: missing, figures: line, count: 1}
