# Division facts
title: Division facts
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, tables: 2-12, result: 2-12, order: shuffled}
