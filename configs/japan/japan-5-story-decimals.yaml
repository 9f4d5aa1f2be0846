# Word problems: multiplying and dividing by decimals
title: 小数のかけ算とわり算の文章題
language: ja
country: japan
grade: 5
strand: stories
sections:
  - {puzzle: story, task: measures, numbers: decimals, situation: unit-total}
  - {puzzle: story, task: measures, numbers: decimals, situation: [unit-size, portions-count]}
