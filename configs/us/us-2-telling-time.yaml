# Time in five minutes
title: Telling time to five minutes
language: en
paper: letter
country: us
grade: 2
strand: measures
standards: [2.MD.C.7]
sections:
  - {puzzle: clock, mix: {easy: 2, medium: 7}}
