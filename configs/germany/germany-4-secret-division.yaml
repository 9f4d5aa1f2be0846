# Written division, with a secret word
title: Dividieren mit Lösungswort
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, form: column, result: 24-99, right: 4-9, remainder: none, secret: KLASSE}
