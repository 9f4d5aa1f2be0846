format: 1
title: Necklaces
seed: frozen
language: ja
grade: 5
sections:
  - {puzzle: necklace, mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}, example: true}
