# Naming solids
title: Geometrische Körper
language: de
country: germany
grade: 2
strand: geometry
sections:
  - {puzzle: shape, shapes: solid}
