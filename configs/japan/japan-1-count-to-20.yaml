# Counting 11-20 objects
title: 20までの かず
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: count, level: hard}
