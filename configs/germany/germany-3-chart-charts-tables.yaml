# Reading charts and tables
title: Diagramme und Tabellen lesen
language: de
country: germany
grade: 3
strand: data
sections:
  - {puzzle: chart, kind: [bar, two-way], level: medium}
