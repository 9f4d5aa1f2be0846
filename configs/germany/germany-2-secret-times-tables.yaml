# Multiplying, with a secret message
title: Einmaleins mit Lösungssatz
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, tables: 2-10, secret: DU BIST SPITZE}
