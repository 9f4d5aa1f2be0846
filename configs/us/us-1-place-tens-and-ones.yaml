# Tens and ones with blocks
title: Tens and ones
language: en
paper: letter
country: us
grade: 1
strand: number
standards: [1.NBT.B.2]
sections:
  - {puzzle: place, task: blocks}
