# Drawing time graphs
title: Draw time graphs
language: en
paper: a4
country: england
grade: 4
strand: data
sections:
  - {puzzle: chart, task: draw, kind: line, mix: {medium: 50%, hard: 50%}}
