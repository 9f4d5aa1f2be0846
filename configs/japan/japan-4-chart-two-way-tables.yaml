# Two-way tables
title: 整理のしかた
language: ja
country: japan
grade: 4
strand: data
sections:
  - {puzzle: chart, kind: two-way, mix: {medium: 50%, hard: 50%}}
