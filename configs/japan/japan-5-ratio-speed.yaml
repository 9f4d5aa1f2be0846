# Speed, distance and time
title: 速さ
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: ratio, task: rate, about: speed}
