# Multiplying and dividing by powers of ten
title: 10ばい、100ばい、1000ばいの数
language: ja
country: japan
grade: 3
strand: number
sections:
  - {puzzle: place, task: scale}
