# Counting cents and euros
title: Geld zählen
language: de
country: germany
grade: 1
strand: measures
sections:
  - {puzzle: money}
