# Naming the fraction in a picture
title: Name the fraction
language: en
paper: a4
country: england
grade: 3
strand: fractions
sections:
  - {puzzle: fraction, task: name}
