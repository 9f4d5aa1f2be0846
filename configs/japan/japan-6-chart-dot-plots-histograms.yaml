# Dot plots, frequency tables and histograms
title: データの調べ方（度数分布）
language: ja
country: japan
grade: 6
strand: data
sections:
  - {puzzle: chart, kind: line-plot, level: medium, count: 1}
  - {puzzle: chart, task: draw, kind: histogram}
