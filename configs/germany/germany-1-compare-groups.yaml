# More, fewer or the same, in pictures
title: Wo sind mehr?
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: compare, task: groups}
