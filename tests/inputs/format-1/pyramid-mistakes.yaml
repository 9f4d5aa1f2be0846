format: 1
title: Pyramid mistakes
seed: frozen
sections:
  - {puzzle: pyramid, task: mistake, mix: {easy: 1, hard: 1}, example: true}
  - {puzzle: pyramid, task: mistake, operation: "*", count: 1}
  - {puzzle: pyramid, task: mistake, given: "2.50; 1 1.5; 0.5 0.5 1.2"}
