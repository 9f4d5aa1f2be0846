# The numbers before and after
title: Before and after
language: en
paper: letter
country: us
grade: k
strand: number
sections:
  - {puzzle: sequence, before_after: true}
