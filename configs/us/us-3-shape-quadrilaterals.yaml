# Kinds of quadrilateral
title: Kinds of quadrilaterals
language: en
paper: letter
country: us
grade: 3
strand: geometry
standards: [3.G.A.1]
sections:
  - {puzzle: shape, task: classify, ask: name, level: easy}
