# The group with fewer, in pictures
title: Which has fewer?
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.C.6]
sections:
  - puzzle: compare
    task: groups
    ask: fewer
    order: shuffled
