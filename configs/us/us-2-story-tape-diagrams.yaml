# Word problems with tape diagrams
title: Tape diagrams
language: en
paper: letter
country: us
grade: 2
strand: stories
standards: [2.OA.A.1]
sections:
  - {puzzle: story, bars: true}
