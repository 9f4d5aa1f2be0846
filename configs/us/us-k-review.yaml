# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: k
strand: arithmetic
layout: review
sections:
  - {topic: count, max: 10, level: easy, count: 1}
  - {topic: compare, task: greater, max: 10, count: 1}
  - {puzzle: drill, operation: [add, subtract], max: 5, count: 2}
  - {topic: shape, shapes: flat, count: 1}
  - {topic: bonds, task: frame, max: 10, level: easy, count: 1}
  - {topic: measure, task: compare, quantity: length, count: 1}
