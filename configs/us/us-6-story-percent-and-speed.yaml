# Word problems on percent and speed
title: Percent and speed
language: en
paper: letter
country: us
grade: 6
strand: stories
sections:
  - {puzzle: story, task: measures, about: [percent, speed]}
