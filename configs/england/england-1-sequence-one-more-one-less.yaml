# One more and one less
title: One more, one less
language: en
paper: a4
country: england
grade: 1
strand: number
sections:
  - {puzzle: sequence, before_after: true}
