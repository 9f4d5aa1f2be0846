# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, count: 3}
  - {puzzle: compare, task: sign, level: medium, count: 2}
  - {puzzle: measure, task: informal, level: easy, count: 1}
  - {puzzle: place, task: blocks, level: easy, count: 1}
  - {puzzle: clock, count: 1}
  - {puzzle: fraction, task: name, picture: bar, count: 1}
