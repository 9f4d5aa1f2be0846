# Order of operations with brackets and powers
title: Klammer vor Potenz vor Punkt vor Strich
language: de
country: germany
grade: 5
strand: arithmetic
sections:
  - {puzzle: expression, task: evaluate}
