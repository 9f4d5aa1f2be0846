# Equal ratios
title: 等しい比
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: missing}
