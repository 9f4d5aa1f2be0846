# Division with remainders
title: Dividing with remainders
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, tables: 3-9, remainder: some}
