# Adding and subtracting on an open number line
title: Jumps on a number line
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.MD.B.6]
sections:
  - {puzzle: numberline, task: jump}
