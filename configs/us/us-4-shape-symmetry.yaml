# Lines of symmetry
title: Lines of symmetry
language: en
paper: letter
country: us
grade: 4
strand: geometry
standards: [4.G.A.3]
sections:
  - {puzzle: shape, task: symmetry, ask: lines}
