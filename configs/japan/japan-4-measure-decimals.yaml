# Measures as decimals
title: 小数とたんい
language: ja
country: japan
grade: 4
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: [length, mass, capacity], level: hard}
