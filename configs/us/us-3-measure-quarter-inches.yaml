# Measuring halves and quarters of an inch
title: Halves and quarters of an inch
language: en
paper: letter
country: us
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: ruler, units: in, longest: 5 in, mix: {medium: 50%, hard: 50%}}
