# Word problems with fractions
title: 分数の文章題
language: ja
country: japan
grade: 6
strand: stories
sections:
  - {puzzle: story, task: measures, numbers: fractions, situation: [groups-product, fraction-of, fraction-left]}
