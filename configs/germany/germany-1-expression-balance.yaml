# A missing number on either side
title: Die Rechenwaage
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: expression, task: balance}
