# Division stories: sharing and grouping
title: Sharing and grouping
language: en
paper: letter
country: us
grade: 3
strand: stories
standards: [3.OA.A.2]
sections:
  - {puzzle: story, task: multiply, situation: [groups-size, groups-count]}
