format: 1
title: Magic square mistakes
seed: frozen
sections:
  - {puzzle: magic, task: mistake, mix: {easy: 1, expert: 1}, example: true}
  - {puzzle: magic, task: mistake, given: "18 11 16; 31 15 17; 14 19 12; = 45"}
