# Place value in four-digit numbers
title: Thousands, hundreds, tens and ones
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: place, task: digit}
  - {puzzle: place, task: expand}
