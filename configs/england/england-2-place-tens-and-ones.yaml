# Tens and ones with blocks
title: Tens and ones
language: en
paper: a4
country: england
grade: 2
strand: number
sections:
  - {puzzle: place, task: blocks}
