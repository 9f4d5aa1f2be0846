# Decimals, percentages, and wari, bu and rin
title: わりあいの表し方
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: convert}
