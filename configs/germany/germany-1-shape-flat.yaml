# Finding flat shapes
title: Formen finden
language: de
country: germany
grade: 1
strand: geometry
sections:
  - {puzzle: shape, task: find, ask: name, shapes: flat}
