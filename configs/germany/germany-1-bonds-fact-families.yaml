# Fact families within 20
title: Aufgabenfamilien
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: family, max: 20}
