# Long division by two digits
title: Long division
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - puzzle: drill
    operation: divide
    form: column
    left: 1000-9999
    right: 12-49
    count: 9
