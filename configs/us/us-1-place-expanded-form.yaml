# Tens and ones in expanded form
title: Expanded form
language: en
paper: letter
country: us
grade: 1
strand: number
standards: [1.NBT.B.2]
sections:
  - puzzle: place
    task: expand
    max: 99
    count: 16
