# Reducing fractions
title: 約分
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: simplify}
