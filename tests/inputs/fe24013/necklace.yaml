title: Every level
seed: frozen
key: steps
sections:
  - {puzzle: necklace, mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}}
