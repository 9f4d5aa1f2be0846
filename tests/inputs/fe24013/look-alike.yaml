title: Three levels
seed: frozen
levels: [easy, medium, hard]
sections:
  - {puzzle: pyramid, count: 2}
