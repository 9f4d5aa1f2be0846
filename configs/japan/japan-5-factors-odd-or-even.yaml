# Odd and even numbers
title: ぐうすうときすう
language: ja
country: japan
grade: 5
strand: number
sections:
  - {puzzle: factors, task: parity}
