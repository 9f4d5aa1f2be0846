# Multiplication and division fact families
title: Tausch- und Umkehraufgaben
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: bonds, task: family, facts: multiply}
