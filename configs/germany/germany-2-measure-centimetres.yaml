# Measuring and drawing in centimetres
title: Messen und zeichnen
language: de
country: germany
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: ruler, longest: 13 cm}
  - {puzzle: measure, task: draw, longest: 13 cm}
