format: 1
title: Measures
seed: frozen
country: us
sections:
  - {topic: measure, task: convert, count: 3}
  - {topic: measure, task: add, count: 1, units: [L, dL], operation: "+"}
  - {topic: measure, task: sign, count: 1, quantity: time}
  - {topic: measure, task: compare, count: 2}
  - {topic: measure, task: order, count: 1}
  - {topic: measure, task: informal, count: 1}
  - {topic: measure, task: ruler, mix: {starter: 1, hard: 1}, system: customary, longest: 5 in}
  - {topic: measure, task: draw, count: 1}
  - {topic: measure, task: difference, count: 1}
  - {topic: measure, task: twice, count: 2}
  - {topic: measure, task: scale, count: 2}
  - {topic: measure, task: unit, count: 1}
