# Written multiplication by one digit
title: Multiplizieren mit Einerzahlen
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 102-9999, right: 3-9}
