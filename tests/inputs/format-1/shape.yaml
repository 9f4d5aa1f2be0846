format: 1
title: Shapes
seed: frozen
country: england
sections:
  - {topic: shape, count: 2}
  - {topic: shape, task: properties, count: 2}
  - {topic: shape, task: find, ask: [name, corners], count: 2}
  - {topic: shape, task: classify, mix: {easy: 1, hard: 1}}
  - {topic: shape, task: symmetry, mix: {easy: 1, hard: 1, expert: 1}}
  - {topic: shape, task: complete, count: 1}
  - {topic: shape, task: coordinates, level: hard, count: 4}
  - {topic: shape, task: plot, count: 1}
  - {topic: shape, task: net, count: 3}
  - {topic: shape, task: enlarge, count: 1}
