# Nets of cubes
title: Würfelnetze
language: de
country: germany
grade: 3
strand: geometry
sections:
  - {puzzle: shape, task: net, ask: [cube, opposite]}
