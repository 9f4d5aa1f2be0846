# Decimals, percentages, and wari, bu and rin
title: 割合の表し方（百分率・歩合）
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: convert}
