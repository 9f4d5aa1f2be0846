# Reading picture graphs
title: えグラフを よもう
language: ja
country: japan
grade: 1
strand: data
sections:
  - {puzzle: chart, kind: picture, level: easy}
