# Coordinates in four quadrants
title: Four quadrants
language: en
paper: a4
country: england
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: coordinates, ask: [point, missing-corner], level: hard}
