# Telling time to the minute
title: Telling time to the minute
language: en
paper: letter
country: us
grade: 3
strand: measures
standards: [3.MD.A.1]
sections:
  - puzzle: clock
    level: hard
