# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: k
strand: arithmetic
layout: review
sections:
  - {puzzle: count, max: 10, level: easy, count: 1}
  - {puzzle: compare, task: greater, max: 10, count: 1}
  - {puzzle: drill, operation: [add, subtract], max: 5, count: 2}
  - {puzzle: shape, shapes: flat, count: 1}
  - {puzzle: bonds, task: frame, max: 10, level: easy, count: 1}
  - {puzzle: measure, task: compare, quantity: length, count: 1}
