title: Every level
seed: frozen
key: steps
sections:
  - {puzzle: chain, mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}}
  - {puzzle: chain, task: estimate, count: 1}
