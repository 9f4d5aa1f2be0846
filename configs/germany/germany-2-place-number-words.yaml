# Two-digit numbers in words
title: Zahlwörter bis 100
language: de
country: germany
grade: 2
strand: number
sections:
  - {puzzle: place, task: words}
