# Drawing dot plots, histograms and box plots
title: Dot plots, histograms and box plots
language: en
paper: letter
country: us
grade: 6
strand: data
standards: [6.SP.B.4]
pages: 2
sections:
  - {puzzle: chart, task: draw, kind: line-plot, level: easy, count: 2, instructions: Make a dot plot of the data.}
  - {puzzle: chart, task: draw, kind: histogram, count: 1}
  - {puzzle: chart, task: draw, kind: box-plot}
