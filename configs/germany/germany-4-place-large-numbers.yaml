# Place value and words for large numbers
title: Zahlen bis zur Million
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: place, task: digit}
  - {puzzle: place, task: words}
