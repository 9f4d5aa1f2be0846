# Arrays and repeated addition
title: Arrays
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.OA.C.4]
sections:
  - {puzzle: count, task: groups, array: true}
