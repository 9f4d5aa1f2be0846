format: 1
title: Stairs
seed: frozen
paper: letter
sections:
  - {puzzle: stairs, mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}}
  - {puzzle: stairs, task: track, count: 1, moves: {rock: 1, scissors: 2, paper: 5}}
