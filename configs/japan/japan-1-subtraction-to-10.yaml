# Subtraction within 10
title: 10までの ひきざん
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: subtract, max: 10, order: shuffled}
