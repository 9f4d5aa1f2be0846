# Rounding decimals
title: Rounding decimals
language: en
paper: letter
country: us
grade: 5
sections:
  - {puzzle: round}
