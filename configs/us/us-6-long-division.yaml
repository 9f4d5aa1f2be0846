# Long division by two digits
title: Long division
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.NS.B.2]
sections:
  - puzzle: drill
    operation: divide
    form: column
    left: 1000-9999
    right: 12-99
    count: 9
