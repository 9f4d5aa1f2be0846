# Amounts per unit
title: 単位量あたりの大きさ
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: ratio, task: rate, about: [price, measure]}
