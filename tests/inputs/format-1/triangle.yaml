format: 1
title: Arithmagons
seed: frozen
grade: 4
country: germany
sections:
  - {puzzle: triangle, mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}, max: 99, example: true}
  - {puzzle: triangle, operation: times, shape: circles, mix: {hard: 1, expert: 1}}
  - {puzzle: triangle, decimals: 1, negatives: true, count: 1}
  - {puzzle: triangle, given: ["3 _ _; 8 _ 12", "2.50 _ 1; 4 _ _"]}
