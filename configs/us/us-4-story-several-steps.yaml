# Multi-step word problems with remainders
title: Multi-step stories
language: en
paper: letter
country: us
grade: 4
strand: stories
standards: [4.OA.A.3]
sections:
  - {puzzle: story, task: steps, mix: {medium: 40%, hard: 60%}}
