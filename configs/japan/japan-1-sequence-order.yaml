# The order of numbers
title: かずの ならびかた
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: sequence, max: 100}
