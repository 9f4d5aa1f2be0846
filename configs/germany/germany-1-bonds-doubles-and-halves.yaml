# Doubles and halves to 20
title: Verdoppeln und halbieren
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: double, max: 20}
