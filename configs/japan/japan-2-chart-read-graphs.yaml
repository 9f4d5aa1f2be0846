# Reading simple graphs
title: グラフを よもう
language: ja
country: japan
grade: 2
strand: data
sections:
  - {puzzle: chart, kind: picture, level: medium}
