# Equivalent fractions with bars
title: 大きさの等しい分数
language: ja
country: japan
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: equivalent, level: starter}
