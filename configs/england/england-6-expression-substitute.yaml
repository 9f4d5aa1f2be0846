# Substituting into expressions
title: Substitution
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: substitute, times_sign: false}
