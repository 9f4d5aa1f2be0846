format: 1
title: Number lines
seed: frozen
grade: 5
country: england
sections:
  - {topic: numberline, mix: {starter: 1, easy: 1, medium: 1, hard: 1}, example: true}
  - {topic: numberline, given: ["low=0 high=2 step=1/4 at=2/4, 1 3/4 labels=4"]}
  - {topic: numberline, task: mark, count: 2}
  - {topic: numberline, task: jump, mix: {starter: 1, easy: 1, medium: 1, hard: 1}}
