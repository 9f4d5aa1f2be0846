# Adding, subtracting and comparing measures
title: Working with measures
language: en
country: england
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: add}
  - {puzzle: measure, task: sign, quantity: length}
