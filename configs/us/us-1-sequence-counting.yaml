# Counting on and back in ones and tens
title: Counting to 120
language: en
paper: letter
country: us
grade: 1
strand: number
standards: [1.NBT.A.1]
sections:
  - {puzzle: sequence}
