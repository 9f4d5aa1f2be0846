# Hundreds, tens and ones with blocks
title: Hunderter, Zehner, Einer
language: de
country: germany
grade: 3
strand: number
sections:
  - {puzzle: place, task: blocks}
