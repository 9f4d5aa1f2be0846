# Nets of solids
title: Nets
language: en
paper: letter
country: us
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: net, ask: solid}
