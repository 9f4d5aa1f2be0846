# Reading and drawing bar charts
title: Diagramme lesen und zeichnen
language: de
country: germany
grade: 4
strand: data
sections:
  - {puzzle: chart, kind: bar, level: hard, count: 1}
  - {puzzle: chart, task: draw, kind: bar, level: hard}
