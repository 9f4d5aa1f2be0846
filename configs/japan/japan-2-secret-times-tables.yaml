# Products that spell a secret message
title: 九九で あんごうを とこう
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 2-9, secret: きみは くくめいじんだ}
