# Rounding to tens and hundreds
title: Round to tens and hundreds
language: en
paper: letter
country: us
grade: 3
sections:
  - {puzzle: round, to: [10, 100], max: 999}
