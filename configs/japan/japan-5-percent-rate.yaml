# Finding the rate as a percentage
title: わりあいを求める
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: rate, units: true}
