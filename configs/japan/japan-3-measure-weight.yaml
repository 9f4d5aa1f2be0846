# Units of weight: g, kg and t
title: おもさ（g・kg・t）
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: mass, mix: {starter: 20%, easy: 40%, medium: 40%}}
  - {puzzle: measure, task: add, units: [g, kg]}
