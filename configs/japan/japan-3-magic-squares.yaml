# Magic squares
title: 魔方陣
language: ja
country: japan
grade: 3
strand: puzzles
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
