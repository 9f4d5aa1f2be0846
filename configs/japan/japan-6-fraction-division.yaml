# Dividing fractions
title: 分数のわり算
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - puzzle: drill
    operation: divide
    fractions: unlike
    denominators: 2-6
    mix: {starter: 15%, easy: 55%, medium: 15%, hard: 15%}
