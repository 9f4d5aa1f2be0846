# Euros and cents
title: Euro und Cent
language: de
country: germany
grade: 2
strand: measures
sections:
  - {puzzle: money}
