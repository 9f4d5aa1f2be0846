# Written multiplication, with an answer bank
title: Multiplizieren mit Lösungszahlen
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 102-999, right: 3-9, count: 12, answer_bank: true}
