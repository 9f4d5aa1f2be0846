# The mean
title: 平均
language: ja
country: japan
grade: 5
strand: data
sections:
  - {puzzle: chart, task: average}
