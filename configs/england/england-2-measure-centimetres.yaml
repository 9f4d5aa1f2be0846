# Measuring in centimetres
title: Measuring in centimetres
language: en
country: england
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: ruler, longest: 13 cm}
