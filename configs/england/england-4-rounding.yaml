# Rounding to tens, hundreds and thousands
title: Rounding
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: round}
