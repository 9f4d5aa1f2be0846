# Word problems on measures, time and money
title: Measures, time and money
language: en
paper: letter
country: us
grade: 4
strand: stories
standards: [4.MD.A.2]
sections:
  - {puzzle: story, task: measures, about: [time, money]}
  - {puzzle: story, task: measures, about: [length, mass, capacity]}
