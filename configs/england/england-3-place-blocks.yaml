# Hundreds, tens and ones with blocks
title: Hundreds, tens and ones
language: en
paper: a4
country: england
grade: 3
strand: number
sections:
  - {puzzle: place, task: blocks}
