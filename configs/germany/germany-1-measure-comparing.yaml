# Comparing and ordering lengths
title: Länger oder kürzer?
language: de
country: germany
grade: 1
strand: measures
sections:
  - {puzzle: measure, task: compare, quantity: length}
  - {puzzle: measure, task: order}
