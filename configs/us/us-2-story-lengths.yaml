# Length stories
title: Length stories
language: en
paper: letter
country: us
grade: 2
strand: stories
standards: [2.MD.B.5]
sections:
  - {puzzle: story, task: measures, about: length}
