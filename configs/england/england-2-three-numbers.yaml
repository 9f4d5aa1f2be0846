# Adding three 1-digit numbers
title: Adding three 1-digit numbers
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, terms: 3, left: 1-9, right: 1-9}
