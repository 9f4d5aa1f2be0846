# Division with remainders
title: Teilen mit Rest
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    remainder: some
