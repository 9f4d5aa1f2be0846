# Hundreds, tens and ones with blocks
title: Hundreds, tens, and ones
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.NBT.A.1]
sections:
  - {puzzle: place, task: blocks}
