# Teen numbers in two ten frames
title: Ten and some more
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.NBT.A.1]
sections:
  - {puzzle: bonds, task: frame, level: medium}
