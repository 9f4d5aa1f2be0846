# Estimating in metres and centimetres
title: Meter oder Zentimeter?
language: de
country: germany
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: unit}
