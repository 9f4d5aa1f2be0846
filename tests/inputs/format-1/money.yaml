format: 1
title: Money
seed: frozen
country: england
grade: 3
sections:
  - {topic: money, mix: {easy: 1, hard: 1}}
  - {topic: money, count: 1, words: true}
  - {topic: money, task: pay, count: 2}
  - {topic: money, task: change, count: 2, decimal: true}
