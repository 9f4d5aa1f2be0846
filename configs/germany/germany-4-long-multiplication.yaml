# Written multiplication by two digits
title: Schriftlich multiplizieren
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 101-999
    right: 12-99
