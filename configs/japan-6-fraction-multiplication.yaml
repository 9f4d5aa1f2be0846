# Multiplying fractions
title: 分数のかけ算
language: ja
grade: 6
sections:
  - puzzle: drill
    operation: multiply
    fractions: unlike
    mix: {starter: 4, easy: 10, medium: 3, hard: 3}
