# Two-step word problems
title: Two-step stories
language: en
paper: letter
country: us
grade: 3
strand: stories
standards: [3.OA.D.8]
sections:
  - {puzzle: story, task: steps, situation: [groups-then-add, groups-then-take, take-then-share, take-then-group]}
