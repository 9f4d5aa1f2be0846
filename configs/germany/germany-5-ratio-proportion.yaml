# Amounts in direct proportion
title: Dreisatz in der Tabelle
language: de
country: germany
grade: 5
strand: fractions
sections:
  - {puzzle: ratio, task: table}
