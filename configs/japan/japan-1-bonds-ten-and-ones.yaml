# Ten and some ones
title: 10と いくつ
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: bonds, task: frame, level: medium}
