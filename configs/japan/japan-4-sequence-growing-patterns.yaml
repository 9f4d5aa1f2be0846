# Growing patterns of squares and sticks
title: かわり方調べ
language: ja
country: japan
grade: 4
strand: number
sections:
  - {puzzle: sequence, task: pattern}
