# Sharing in a ratio, with tape diagrams
title: Sharing in a ratio
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.3]
sections:
  - {puzzle: ratio, task: share}
