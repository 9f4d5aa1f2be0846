# Times tables to 9 × 9
title: かけざん 九九
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    tables: 2-9
    right: 1-9
    order: shuffled
