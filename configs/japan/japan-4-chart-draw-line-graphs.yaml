# Drawing line graphs
title: 折れ線グラフをかこう
language: ja
country: japan
grade: 4
strand: data
sections:
  - {puzzle: chart, task: draw, kind: line, level: hard}
