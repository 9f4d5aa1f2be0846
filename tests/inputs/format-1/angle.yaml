format: 1
title: Angles
seed: frozen
language: ja
grade: 4
sections:
  - {topic: angle, mix: {starter: 1, hard: 1}, step: 1}
  - {topic: angle, task: draw, count: 1}
  - {topic: angle, task: kind, count: 1}
  - {topic: angle, task: missing, figures: [line, overlap, base], count: 3}
  - {topic: angle, task: turn, count: 1}
  - {topic: angle, task: lines, count: 1}
  - {topic: angle, task: ray, count: 1}
