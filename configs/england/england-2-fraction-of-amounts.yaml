# Fractions of amounts, with pictures
title: Fractions of amounts
language: en
paper: a4
country: england
grade: 2
strand: fractions
sections:
  - {puzzle: fraction, task: of}
