# Converting and comparing measurements
title: Convert and compare
language: en
paper: letter
country: us
grade: 6
strand: measures
sections:
  - {puzzle: measure, task: convert, level: hard}
  - {puzzle: measure, task: sign, level: hard}
