# Multiplying fractions
title: 分数のかけ算
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - puzzle: drill
    operation: multiply
    fractions: unlike
    denominators: 2-6
    mix: {starter: 2, easy: 6, medium: 2, hard: 2}
