# Multiples and common factors
title: Multiples and common factors
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: factors, task: multiples}
  - {puzzle: factors, task: factors, common: true}
