# Tens and ones with blocks
title: 100までの かず
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: place, task: blocks}
