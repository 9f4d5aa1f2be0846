# The mean
title: The mean
language: en
paper: a4
country: england
grade: 6
strand: data
sections:
  - {puzzle: chart, task: average}
