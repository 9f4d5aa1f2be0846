# A hundred chart with gaps
title: Count to 100
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.A.1]
sections:
  - {puzzle: sequence, task: chart, full: true, max: 100}
