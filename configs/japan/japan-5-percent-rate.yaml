# Finding the rate as a percentage
title: 割合を求める
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: rate, units: true}
