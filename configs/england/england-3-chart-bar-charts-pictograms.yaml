# Scaled bar charts and pictograms
title: Bar charts and pictograms
language: en
paper: a4
country: england
grade: 3
strand: data
sections:
  - {puzzle: chart, kind: [bar, picture], step: [2, 5, 10], mix: {medium: 50%, hard: 50%}}
