# Written division by one digit
title: Schriftlich dividieren
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    operation: divide
    form: column
    left: 1000-9999
    right: 3-9
