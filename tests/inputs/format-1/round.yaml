format: 1
title: Rounding
seed: frozen
grade: 5
country: us
sections:
  - {topic: round, mix: {starter: 1, easy: 1, medium: 1, hard: 1}, example: true}
  - {topic: round, given: ["2.696 to 0.01", "48660 to 2 digits"]}
  - {topic: round, task: estimate, count: 4}
  - {topic: round, task: range, count: 1}
