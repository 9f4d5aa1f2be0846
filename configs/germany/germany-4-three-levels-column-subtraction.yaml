# Column subtraction at three levels, with the same answers
title: Schriftlich subtrahieren
language: de
country: germany
grade: 4
strand: arithmetic
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: drill, operation: subtract, form: column, left: 1000-9999, right: 1000-9999, count: 12}
