# Counting cents and euros
title: Wie viel Geld ist es?
language: de
country: germany
grade: 1
strand: measures
sections:
  - {puzzle: money}
