# Division facts
title: Division facts
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    operation: divide
    tables: 3-12
