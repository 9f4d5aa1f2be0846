# Reading lines with three and four digits
title: 10000までの かずの せん
language: ja
country: japan
grade: 2
strand: number
sections:
  - {puzzle: numberline}
