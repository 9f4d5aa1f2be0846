# Reading a line in ones
title: 20までの かずの せん
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: numberline, max: 20}
