# Line graphs and a two-way table
title: Line graphs and tables
language: en
paper: a4
country: england
grade: 5
strand: data
sections:
  - {puzzle: chart, kind: [line, two-way], level: hard}
