# Calculating with measures
title: Mit Größen rechnen
language: de
country: germany
grade: 4
strand: measures
sections:
  - {puzzle: measure, task: add}
