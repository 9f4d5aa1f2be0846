# Comparing and ordering fractions
title: Compare and order fractions
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - {puzzle: compare, numbers: fractions}
  - {puzzle: compare, task: order, numbers: fractions}
