# A chart of 120 with gaps
title: The 120 chart
language: en
paper: letter
country: us
grade: 1
strand: number
standards: [1.NBT.A.1]
sections:
  - {puzzle: sequence, task: chart, full: true, max: 120, level: medium}
