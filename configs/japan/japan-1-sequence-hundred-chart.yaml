# A hundred chart with gaps
title: 100までの かずの ひょう
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: sequence, task: chart, full: true, level: medium}
