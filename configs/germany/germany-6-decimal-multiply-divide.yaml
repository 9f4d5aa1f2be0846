# Multiplying and dividing decimals
title: "Dezimalzahlen: mal und geteilt"
language: de
country: germany
grade: 6
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, decimals: 1, left: 1.1-99.9, right: 1.1-9.9}
  - {puzzle: drill, operation: divide, form: column, decimals: 1, left: 10.1-99.9, right: 3-9, result: 1.1-33.3}
