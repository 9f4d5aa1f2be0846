format: 1
title: Fractions
seed: frozen
grade: 5
country: japan
sections:
  - {topic: fraction, mix: {starter: 1, medium: 1}, example: true}
  - {topic: fraction, task: shade, level: medium, count: 1}
  - {topic: fraction, task: equivalent, mix: {starter: 1, hard: 1}}
  - {topic: fraction, task: simplify, count: 1}
  - {topic: fraction, task: common, count: 1}
  - {topic: fraction, task: mixed, level: starter, count: 2}
  - {topic: fraction, task: decimal, count: 2}
  - {topic: fraction, task: of, mix: {starter: 1, hard: 1}}
  - {topic: fraction, given: ["4/_ = 2/3", "decimal=0.50"]}
