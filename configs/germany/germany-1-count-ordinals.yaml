# Ordinal numbers
title: Ordnungszahlen
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: count, task: ordinal}
