# Tally charts and pictograms
title: Tally charts and pictograms
language: en
paper: a4
country: england
grade: 2
strand: data
sections:
  - {puzzle: chart, kind: tally, level: medium, count: 1}
  - {puzzle: chart, kind: picture, step: [2, 5, 10], level: medium}
