# Drawing tallies and block diagrams
title: Show the data
language: en
paper: a4
country: england
grade: 2
strand: data
sections:
  - {puzzle: chart, task: draw, kind: [tally, bar], level: easy}
