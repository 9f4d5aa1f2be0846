# Hours and half hours
title: Telling time
language: en
paper: letter
country: us
grade: 1
strand: measures
standards: [1.MD.B.3]
sections:
  - {puzzle: clock}
