# Change in pounds and pence
title: Giving change
language: en
paper: a4
country: england
grade: 3
strand: measures
sections:
  - {puzzle: money, task: change, max: 10, mix: {medium: 67%, hard: 33%}}
