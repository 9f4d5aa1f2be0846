format: 1
title: Sequences
seed: frozen
grade: 5
country: england
sections:
  - {topic: sequence, mix: {starter: 1, easy: 1, medium: 1, hard: 1}, example: true}
  - {topic: sequence, given: ["5 10 _ 20 _", "1 1/4, 1 2/4, _, 2", "_ 30 _ by 1", "last=20 hidden=7,13"]}
  - {topic: sequence, task: chart, count: 3}
  - {topic: sequence, task: rule, count: 3}
  - {topic: sequence, task: pattern, count: 2}
  - {topic: sequence, task: pattern, pattern: repeating, count: 1}
