# Missing numbers within 20
title: Platzhalteraufgaben
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, blank: operand}
