# Tens and ones with blocks
title: Zehner und Einer
language: de
country: germany
grade: 2
strand: number
sections:
  - {puzzle: place, task: blocks}
