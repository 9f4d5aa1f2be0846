format: 1
title: Area and volume
seed: frozen
sections:
  - {topic: area, mix: {starter: 1, medium: 1, hard: 1}}
  - {topic: area, task: squares, mix: {medium: 1, hard: 1}}
  - {topic: area, task: perimeter, shape: polygon, find: length, count: 1}
  - {topic: area, task: circle, count: 2}
  - {topic: area, task: volume, shape: cubes, count: 1}
  - {topic: area, task: volume, shape: cuboid, numbers: fraction, unit: in, count: 1}
  - {topic: area, task: surface, level: easy, count: 1}
