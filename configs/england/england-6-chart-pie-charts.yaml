# Pie charts
title: Pie charts
language: en
paper: a4
country: england
grade: 6
strand: data
sections:
  - {puzzle: chart, kind: pie, mix: {medium: 50%, hard: 50%}}
