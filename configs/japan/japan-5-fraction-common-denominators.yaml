# Least common denominators
title: 通分
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: common}
