# Adding and subtracting, with an answer bank
title: Rechnen und kontrollieren
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, count: 12, answer_bank: true}
