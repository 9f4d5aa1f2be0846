# Making an amount
title: Making amounts
language: en
paper: a4
country: england
grade: 2
strand: measures
sections:
  - {puzzle: money, task: pay}
