# The numbers before and after
title: Vorgänger und Nachfolger
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: sequence, before_after: true}
