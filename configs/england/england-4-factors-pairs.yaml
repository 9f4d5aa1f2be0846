# Finding factors in pairs
title: Factor pairs
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: factors, task: factors}
