# Reading a line in ones
title: Numbers on a line
language: en
paper: a4
country: england
grade: 1
strand: number
sections:
  - {puzzle: numberline, max: 20}
