# Expanded form and number words
title: Expanded form and word form
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.NBT.A.3]
sections:
  - {puzzle: place, task: expand}
  - {puzzle: place, task: words}
