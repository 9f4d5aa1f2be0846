# Estimating with rounded numbers
title: 概数を使った計算
language: ja
country: japan
grade: 4
strand: number
sections:
  - {puzzle: round, task: estimate}
