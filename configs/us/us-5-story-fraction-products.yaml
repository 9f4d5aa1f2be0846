# Word problems: multiplying fractions
title: Fraction stories – multiply
language: en
paper: letter
country: us
grade: 5
strand: stories
standards: [5.NF.B.6]
sections:
  - {puzzle: story, task: measures, numbers: fractions, situation: [fraction-of, fraction-left], mix: {medium: 75%, hard: 25%}}
