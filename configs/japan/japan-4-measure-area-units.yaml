# Units of area
title: 面積の単位
language: ja
country: japan
grade: 4
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: area, mix: {easy: 50%, medium: 50%}}
