# Litres and millilitres
title: Liter und Milliliter
language: de
country: germany
grade: 4
strand: measures
sections:
  - {puzzle: measure, task: scale, units: mL}
  - {puzzle: measure, task: convert, quantity: capacity}
