# Reading 1 L and 1 dL boxes
title: 水の かさ（1Lます・1dLます）
language: ja
country: japan
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: scale, units: [L, dL]}
