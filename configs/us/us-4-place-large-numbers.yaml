# Large numbers in expanded form and words
title: Read and write large numbers
language: en
paper: letter
country: us
grade: 4
strand: number
standards: [4.NBT.A.2]
sections:
  - {puzzle: place, task: expand}
  - {puzzle: place, task: words}
