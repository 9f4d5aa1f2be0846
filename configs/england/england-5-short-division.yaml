# Short division of four digits, with remainders
title: Short division
language: en
paper: a4
country: england
grade: 5
strand: arithmetic
sections:
  - puzzle: drill
    short_division: true
    left: 1000-9999
    right: 3-9
    remainder: some
