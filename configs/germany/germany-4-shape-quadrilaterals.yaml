# Kinds of quadrilateral
title: Vierecke
language: de
country: germany
grade: 4
strand: geometry
sections:
  - {puzzle: shape, names: [square, rectangle, parallelogram, rhombus, trapezium, kite]}
