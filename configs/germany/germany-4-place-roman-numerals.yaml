# Roman numerals
title: Römische Zahlen
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: place, task: roman}
