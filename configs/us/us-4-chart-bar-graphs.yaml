# Bar graphs with larger scales
title: Bar graphs
language: en
paper: letter
country: us
grade: 4
strand: data
sections:
  - {puzzle: chart, kind: bar, level: hard}
