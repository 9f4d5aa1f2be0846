# The mean
title: へいきん
language: ja
country: japan
grade: 5
strand: data
sections:
  - {puzzle: chart, task: average}
