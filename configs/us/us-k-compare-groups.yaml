# More, fewer or the same, in pictures
title: Which has more?
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.C.6]
sections:
  - {puzzle: compare, task: groups, order: shuffled}
