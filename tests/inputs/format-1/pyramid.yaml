format: 1
title: Pyramids
seed: frozen
key: steps
layout: {extends: binder, fields: [name, score], answer_colour: "#1144aa"}
roster: [{name: 髙橋 花子, number: 2, reading: たかはし はなこ}, {name: Zoë, level: support}]
groups: {support: {starter: 1}}
sections:
  - {puzzle: pyramid, mix: {easy: 1, expert: 1}, rows: 4, max: 100, example: true, title: First}
  - {puzzle: pyramid, task: mental, count: 1, instructions: No writing.}
  - {puzzle: pyramid, task: template, count: 1}
  - {puzzle: pyramid, decimals: 1, negatives: true, count: 1}
  - {puzzle: pyramid, fractions: unlike, count: 1}
  - {puzzle: pyramid, operation: "*", bottom: [2, 3, 5], count: 1}
  - {puzzle: pyramid, given: "20; 9 _; _ 5 _; 3 _ _ _"}
