format: 1
title: Comparing
seed: frozen
grade: 6
country: us
sections:
  - {topic: compare, mix: {starter: 1, easy: 1, medium: 1, hard: 1}, example: true}
  - {topic: compare, given: ["0.5 _ 0.50", "7/4 _ 1 3/4", "numbers=3.0,4/4,1 1/2,-2 start=greatest"]}
  - {topic: compare, task: greater, count: 2}
  - {topic: compare, task: groups, mix: {easy: 1, medium: 1, hard: 1}}
  - {topic: compare, task: order, count: 2}
