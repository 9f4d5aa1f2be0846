# Multiples and common multiples
title: 倍数と公倍数
language: ja
country: japan
grade: 5
strand: number
sections:
  - {puzzle: factors, task: multiples, mix: {easy: 50%, medium: 50%}}
  - {puzzle: factors, task: multiples, common: true}
