# Reading lines in ones, twos, fives and tens
title: Number lines to 100
language: en
paper: a4
country: england
grade: 2
strand: number
sections:
  - {puzzle: numberline}
