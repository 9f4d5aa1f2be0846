# Kinds of quadrilateral
title: Vierecke
language: de
country: germany
grade: 4
strand: geometry
sections:
  - {puzzle: shape, names: [parallelogram, rhombus, trapezium, kite]}
