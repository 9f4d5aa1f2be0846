# Three-digit numbers in words
title: Numbers in words
language: en
paper: a4
country: england
grade: 3
strand: number
sections:
  - {puzzle: place, task: words}
