# Times tables to 12 × 12
title: Times tables to 12 × 12
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    tables: 2-12
    right: 2-12
    order: shuffled
