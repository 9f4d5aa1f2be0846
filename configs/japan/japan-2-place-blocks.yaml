# Hundreds, tens and ones with blocks
title: 1000までの かず
language: ja
country: japan
grade: 2
strand: number
sections:
  - {puzzle: place, task: blocks}
