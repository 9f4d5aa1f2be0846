# Missing numbers within 100
title: Platzhalteraufgaben bis 100
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], max: 100, blank: operand}
