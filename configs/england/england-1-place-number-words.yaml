# Number words as far as twenty
title: Numbers in words
language: en
paper: a4
country: england
grade: 1
strand: number
sections:
  - {puzzle: place, task: words, max: 20}
