# Picture graphs and tally charts
title: Picture graphs and tally charts
language: en
paper: letter
country: us
grade: 1
strand: data
standards: [1.MD.C.4]
sections:
  - {puzzle: chart, kind: [picture, tally], level: medium}
