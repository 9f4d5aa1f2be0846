# Reading and drawing line graphs
title: おれ線グラフ
language: ja
country: japan
grade: 4
strand: data
sections:
  - {puzzle: chart, kind: line, level: hard, count: 1}
  - {puzzle: chart, task: draw, kind: line, level: hard}
