# One- and two-step stories within 100
title: One step and two steps
language: en
paper: letter
country: us
grade: 2
strand: stories
standards: [2.OA.A.1]
sections:
  - {puzzle: story, max: 100}
  - {puzzle: story, task: steps, max: 100}
