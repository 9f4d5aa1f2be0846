# Scaling amounts in direct proportion
title: Direct proportion
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: table}
