# Addition and subtraction stories within 20
title: Add and subtract stories
language: en
paper: letter
country: us
grade: 1
strand: stories
standards: [1.OA.A.1]
sections:
  - {puzzle: story, max: 20, mix: {easy: 40%, medium: 40%, hard: 20%}}
