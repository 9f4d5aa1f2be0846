# Mean, median, mode and range
title: Mean, median, mode and range
language: en
paper: letter
country: us
grade: 6
strand: data
standards: [6.SP.B.5]
sections:
  - {puzzle: chart, task: average, measure: [mean, median, mode, range], mix: {easy: 67%, medium: 33%}}
