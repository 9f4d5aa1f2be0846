# Expanding and reducing fractions
title: Erweitern und Kürzen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: equivalent}
