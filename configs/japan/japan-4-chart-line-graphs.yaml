# Reading line graphs
title: 折れ線グラフ
language: ja
country: japan
grade: 4
strand: data
sections:
  - {puzzle: chart, kind: line, level: hard}
