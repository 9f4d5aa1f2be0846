format: 1
title: Word problems
seed: frozen
grade: 5
country: us
sections:
  - {topic: story, mix: {starter: 1, easy: 1, hard: 1}, example: true}
  - {topic: story, task: multiply, level: hard, count: 2}
  - {topic: story, task: steps, bars: true, count: 1}
  - {topic: story, task: measures, count: 3}
  - {topic: story, given: ["Four fit in a car; how many cars take 26, at least? | 26 / 4 = _ round up cars"]}
