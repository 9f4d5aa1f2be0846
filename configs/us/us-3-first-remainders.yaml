# First divisions with remainders
title: What is left over?
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: divide
    tables: 2-6
    remainder: some
