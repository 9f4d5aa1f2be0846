# All the metric units
title: 量の単位のまとめ
language: ja
country: japan
grade: 6
strand: measures
sections:
  - {puzzle: measure, task: convert}
