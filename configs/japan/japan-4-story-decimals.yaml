# Word problems with decimals
title: 小数の文章題
language: ja
country: japan
grade: 4
strand: stories
sections:
  - {puzzle: story, task: measures, numbers: decimals, situation: [groups-product, groups-size, times-bigger, times-smaller]}
