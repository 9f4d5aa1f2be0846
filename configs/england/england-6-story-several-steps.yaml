# Multi-step word problems
title: Multi-step problems
language: en
country: england
grade: 6
strand: stories
sections:
  - {puzzle: story, task: steps, mix: {medium: 40%, hard: 60%}}
