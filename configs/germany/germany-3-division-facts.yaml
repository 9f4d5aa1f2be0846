# Division facts
title: Geteiltaufgaben
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, tables: 2-10, order: shuffled}
