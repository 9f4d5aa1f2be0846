# Units of volume
title: 体積の単位
language: ja
country: japan
grade: 5
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: volume}
