title: Every level
seed: frozen
key: steps
sections:
  - {puzzle: pyramid, mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}, example: true}
  - {puzzle: pyramid, task: mental, count: 1}
  - {puzzle: pyramid, task: template, count: 1}
  - {puzzle: pyramid, fractions: unlike, count: 1}
