# Drawing simple graphs
title: ひょうと グラフ
language: ja
country: japan
grade: 2
strand: data
sections:
  - {puzzle: chart, task: draw, kind: picture, level: easy}
