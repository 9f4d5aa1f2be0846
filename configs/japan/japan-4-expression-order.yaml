# Order of operations with brackets
title: 計算のきまり
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: expression, task: evaluate}
