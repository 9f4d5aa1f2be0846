# Counting corners and sides
title: Ecken und Seiten
language: de
country: germany
grade: 1
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [sides, corners]}
