# Sorting and counting pictures
title: Sortieren und zählen
language: de
country: germany
grade: 1
strand: data
sections:
  - {puzzle: chart, task: draw, kind: sort}
