# Reading bar graphs
title: ぼうグラフを読もう
language: ja
country: japan
grade: 3
strand: data
sections:
  - {puzzle: chart, kind: bar, level: hard}
