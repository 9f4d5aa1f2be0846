# Sorting and counting pictures
title: かずしらべ
language: ja
country: japan
grade: 1
strand: data
sections:
  - {puzzle: chart, task: draw, kind: sort}
