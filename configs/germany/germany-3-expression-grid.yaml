# Multiplying in parts with the Malkreuz
title: Halbschriftlich multiplizieren
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - {puzzle: expression, task: grid, mix: {starter: 25%, easy: 40%, medium: 35%}}
