# Ten more and ten less
title: Ten more, ten less
language: en
paper: letter
country: us
grade: 1
strand: number
sections:
  - {puzzle: sequence, before_after: true, step: 10, max: 100}
