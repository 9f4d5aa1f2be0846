# Part-whole models to 20
title: Parts and wholes
language: en
country: england
grade: 1
strand: number
sections:
  - {puzzle: bonds, max: 20}
