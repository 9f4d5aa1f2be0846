# Written subtraction by adding on
title: Schriftlich subtrahieren durch Ergänzen
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, subtraction_method: add-on, max: 999, carries: some}
