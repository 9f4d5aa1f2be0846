# Long division by one digit, with remainders
title: Division with remainders
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
standards: [4.NBT.B.6]
sections:
  - puzzle: drill
    operation: divide
    form: column
    remainder: some
    count: 9
