# Number bonds to 100
title: Number bonds to 100
language: en
country: england
grade: 2
strand: arithmetic
sections:
  - {puzzle: bonds, whole: 100}
