# Elapsed time
title: Elapsed time
language: en
paper: letter
country: us
grade: 3
strand: measures
standards: [3.MD.A.1]
sections:
  - {puzzle: clock, task: elapsed}
