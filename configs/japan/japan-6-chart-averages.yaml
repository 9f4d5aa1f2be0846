# Mean, median and mode
title: データの調べ方
language: ja
country: japan
grade: 6
strand: data
sections:
  - {puzzle: chart, task: average, measure: [mean, median, mode], mix: {easy: 67%, medium: 33%}}
