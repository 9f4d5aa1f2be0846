# Pie charts
title: 円グラフ
language: ja
country: japan
grade: 5
strand: data
sections:
  - {puzzle: chart, kind: pie, mix: {easy: 50%, hard: 50%}}
