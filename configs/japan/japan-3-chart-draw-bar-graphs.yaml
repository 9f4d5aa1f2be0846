# Drawing bar graphs
title: ぼうグラフをかこう
language: ja
country: japan
grade: 3
strand: data
sections:
  - {puzzle: chart, task: draw, kind: bar, mix: {medium: 50%, hard: 50%}}
