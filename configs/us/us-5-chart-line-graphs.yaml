# Reading line graphs
title: Line graphs
language: en
paper: letter
country: us
grade: 5
strand: data
sections:
  - {puzzle: chart, kind: line, mix: {medium: 50%, hard: 50%}}
