# Multiplying and dividing by powers of ten
title: Powers of ten
language: en
paper: letter
country: us
grade: 5
strand: number
standards: [5.NBT.A.2]
sections:
  - {puzzle: place, task: scale}
