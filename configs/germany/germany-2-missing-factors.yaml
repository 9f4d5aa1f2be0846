# Missing numbers in times tables
title: Einmaleins mit Platzhaltern
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, tables: 2-10, blank: operand}
