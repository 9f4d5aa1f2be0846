format: 1
title: Data
seed: frozen
country: us
grade: 6
sections:
  - {topic: chart, kind: [bar, two-way, pie], level: hard, count: 3}
  - {topic: chart, kind: line-plot, step: 1/4, level: hard, count: 1}
  - {topic: chart, given: "kind=tally names=Red,Blue values=6,9 title=Cars label=Number ask=most,total"}
  - {topic: chart, task: draw, kind: [sort, histogram, box-plot], mix: {starter: 1, medium: 1, hard: 1}}
  - {topic: chart, task: average, mix: {easy: 1, medium: 1, hard: 1, expert: 1}}
