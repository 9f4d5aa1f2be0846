# Times-as-many word problems
title: Times as many
language: en
paper: letter
country: us
grade: 4
strand: stories
standards: [4.OA.A.1, 4.OA.A.2]
sections:
  - {puzzle: story, task: multiply, situation: [times-bigger, times-smaller, times-factor]}
