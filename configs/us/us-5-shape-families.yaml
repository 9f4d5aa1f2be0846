# Always, sometimes or never
title: Always, sometimes or never?
language: en
paper: letter
country: us
grade: 5
strand: geometry
standards: [5.G.B.3]
sections:
  - {puzzle: shape, task: classify, ask: always}
