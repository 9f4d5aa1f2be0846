format: 1
title: Counting
seed: frozen
grade: 2
country: japan
sections:
  - {topic: count, mix: {easy: 1, medium: 1, expert: 1}, example: true}
  - {topic: count, task: trace, count: 1}
  - {topic: count, task: colour, count: 2, picture: star}
  - {topic: count, task: ordinal, level: hard, count: 2}
  - {topic: count, task: add, count: 4}
  - {topic: count, task: groups, count: 3}
