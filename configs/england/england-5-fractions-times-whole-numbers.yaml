# Multiplying fractions by whole numbers
title: Multiplying fractions by whole numbers
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - {puzzle: drill, operation: multiply, fractions: like, right: 2-9}
