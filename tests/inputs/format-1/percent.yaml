format: 1
title: Percentages
seed: frozen
grade: 6
country: japan
sections:
  - {topic: percent, mix: {starter: 1, hard: 1}, units: true, example: true}
  - {topic: percent, given: ["_% of 80 = 20", "25% of _ = 20", "value=6/8 to=hundredths,percent"]}
  - {topic: percent, task: convert, count: 3}
  - {topic: percent, task: change, mix: {easy: 1, expert: 1}}
