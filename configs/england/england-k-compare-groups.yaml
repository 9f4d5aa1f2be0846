# More, fewer or the same, in pictures
title: Which has more?
language: en
paper: a4
country: england
grade: k
strand: number
sections:
  - {puzzle: compare, task: groups}
