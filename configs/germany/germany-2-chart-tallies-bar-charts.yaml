# Tallies and bar charts
title: Strichlisten und Diagramme
language: de
country: germany
grade: 2
strand: data
sections:
  - {puzzle: chart, kind: tally, level: medium, count: 1}
  - {puzzle: chart, task: draw, kind: bar, level: easy}
