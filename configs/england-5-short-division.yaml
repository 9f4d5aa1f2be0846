# Short division of up to four digits, with remainders
title: Short division
paper: a4
grade: 5
sections:
  - puzzle: drill
    operation: divide
    left: 200-9999
    right: 3-9
    remainder: some
    count: 10
    instructions: Use short division. Work in the space beside each question.
