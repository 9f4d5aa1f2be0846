# Word problems with fractions
title: 分数の文章題
language: ja
country: japan
grade: 6
strand: stories
sections:
  - {puzzle: story, task: measures, numbers: fractions, situation: [fraction-of, unit-total]}
  - {puzzle: story, task: measures, numbers: fractions, situation: [unit-size, portions-count]}
