# Elapsed time
title: Elapsed time
language: en
paper: letter
country: us
grade: 3
sections:
  - {puzzle: clock, task: elapsed}
