# Sort and count
title: Sort and count
language: en
paper: letter
country: us
grade: k
strand: data
standards: [K.MD.B.3]
sections:
  - {puzzle: chart, task: draw, kind: sort}
