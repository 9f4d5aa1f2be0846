# Written division with remainders
title: Schriftlich dividieren mit Rest
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, form: column, left: 200-999, right: 3-9, remainder: some}
