# Two-step word problems
title: Two-step problems
language: en
country: england
grade: 4
strand: stories
sections:
  - {puzzle: story, task: steps}
