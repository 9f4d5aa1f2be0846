# Area by counting squares
title: ひろさ しらべ
language: ja
paper: a4
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: area, task: squares, count: 6}
