# Written addition and subtraction within 1,000
title: Schriftlich addieren und subtrahieren
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    max: 999
