# Drawing dot plots, histograms and box plots
title: Dot plots, histograms and box plots
language: en
paper: letter
country: us
grade: 6
strand: data
standards: [6.SP.B.4]
sections:
  - {puzzle: chart, task: draw, kind: [line-plot, histogram, box-plot], step: [1, 5, 10], mix: {easy: 25%, medium: 50%, hard: 25%}}
