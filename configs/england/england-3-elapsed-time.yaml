# Elapsed time
title: How long does it take?
language: en
paper: a4
country: england
grade: 3
strand: measures
sections:
  - {puzzle: clock, task: elapsed}
