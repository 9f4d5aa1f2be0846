# Change with decimals
title: Shopping and change
language: en
paper: a4
country: england
grade: 4
strand: measures
sections:
  - {puzzle: money, task: change, mix: {medium: 50%, hard: 50%}}
