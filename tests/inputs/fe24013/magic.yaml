title: Every level
seed: frozen
key: steps
sections:
  - {puzzle: magic, mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}}
  - {puzzle: magic, task: arrange, count: 1, example: true}
