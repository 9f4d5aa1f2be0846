# Tallies and bar graphs
title: 表とぼうグラフ
language: ja
country: japan
grade: 3
strand: data
sections:
  - {puzzle: chart, kind: tally, level: medium, count: 1}
  - {puzzle: chart, kind: bar, level: hard}
