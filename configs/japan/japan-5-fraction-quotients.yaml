# Divisions as fractions
title: わり算と分数
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: quotient, level: starter, count: 2}
  - {puzzle: fraction, task: quotient, mix: {easy: 50%, medium: 50%}}
  - {puzzle: fraction, task: quotient, level: hard, count: 2}
