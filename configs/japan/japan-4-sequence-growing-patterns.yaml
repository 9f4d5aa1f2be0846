# Growing patterns of squares and sticks
title: ならべた形のかわり方
language: ja
country: japan
grade: 4
strand: number
sections:
  - {puzzle: sequence, task: pattern}
