# Dividing fractions
title: 分数のわり算
language: ja
grade: 6
sections:
  - puzzle: drill
    operation: divide
    fractions: unlike
    mix: {starter: 4, easy: 8, medium: 6, hard: 2}
