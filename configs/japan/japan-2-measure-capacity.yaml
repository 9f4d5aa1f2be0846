# Units of capacity: mL, dL and L
title: 水の かさ（mL・dL・L）
language: ja
country: japan
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: capacity}
  - {puzzle: measure, task: add, units: [L, dL], mix: {easy: 50%, medium: 50%}}
