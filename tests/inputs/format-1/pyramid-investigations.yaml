format: 1
title: Pyramid investigations
seed: frozen
key: steps
sections:
  - {puzzle: pyramid, task: series, count: 1}
  - {puzzle: pyramid, task: arrange, numbers: 1-4, goal: smallest, count: 1, example: true}
  - {puzzle: pyramid, task: arrange, given: "3 5 8; 21"}
  - {puzzle: pyramid, task: all, level: hard, count: 1}
  - {puzzle: pyramid, task: all, given: top=4 least=0 mirrors=false}
