# Measures as decimals
title: 小数と単位
language: ja
country: japan
grade: 4
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: [length, mass, capacity], level: hard}
