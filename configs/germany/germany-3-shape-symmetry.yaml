# Lines of symmetry
title: Symmetrieachsen
language: de
country: germany
grade: 3
strand: geometry
sections:
  - {puzzle: shape, task: symmetry, ask: lines}
