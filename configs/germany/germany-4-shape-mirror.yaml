# Reflecting in a line
title: An der Achse spiegeln
language: de
country: germany
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: complete}
