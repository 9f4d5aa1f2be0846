# Adding and subtracting decimals
title: "Dezimalzahlen: plus und minus"
language: de
country: germany
grade: 6
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, decimals: 2, max: 999}
