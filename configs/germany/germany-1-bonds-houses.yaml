# Number houses to 10
title: Zahlenhäuser
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: bonds, task: house, max: 10}
