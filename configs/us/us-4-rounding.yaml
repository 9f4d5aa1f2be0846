# Rounding to any place
title: Rounding large numbers
language: en
paper: letter
country: us
grade: 4
sections:
  - {puzzle: round}
