# Measures of centre and of spread
title: Center and spread
language: en
paper: letter
country: us
grade: 6
strand: data
standards: [6.SP.A.3, 6.SP.B.5]
sections:
  - {puzzle: chart, task: average, measure: [summary, iqr, mad], mix: {medium: 50%, expert: 50%}}
