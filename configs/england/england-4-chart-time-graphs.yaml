# Bar charts and time graphs
title: Bar charts and time graphs
language: en
paper: a4
country: england
grade: 4
strand: data
sections:
  - {puzzle: chart, kind: [bar, line], mix: {medium: 50%, hard: 50%}}
